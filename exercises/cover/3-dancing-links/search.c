// Algorithm X on the lists of links.c.
#include "links.h"

#include <stdlib.h>

// TODO: a struct for the state of the search, and a function that does the searching.

uint64_t links_search(const Instance *instance, CoverVisitor visit, void *context)
{
    // TODO: link up the instance, search it, and free what you allocated.
    (void)instance;
    (void)visit;
    (void)context;
    return 0;
}
