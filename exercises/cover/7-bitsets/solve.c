// Picks the search that suits an instance, and sets it up.
#include "solver.h"

#include <stdlib.h>

uint64_t bitsets_search(const Instance *instance, Settings settings, CoverVisitor visit,
                        void *context)
{
    // TODO: at first, return what links_search() returns. The lesson goes on.
    (void)instance;
    (void)settings;
    (void)visit;
    (void)context;
    return 0;
}
