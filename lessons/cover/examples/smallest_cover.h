/**
 * @file
 * The visitor of the queens lesson, which remembers something between its calls.
 */
#ifndef EXAMPLES_SMALLEST_COVER_H
#define EXAMPLES_SMALLEST_COVER_H

#include <stdbool.h>

/** What note_size() remembers between its calls. */
typedef struct {
    bool found; /**< Whether there has been a cover yet. */
    int size;   /**< If so, the fewest options that one had. */
} Smallest;

/** A visitor whose @p context is the address of a Smallest. */
static inline bool note_size(void *context, const int *options, int count)
{
    Smallest *smallest = context;
    (void)options; // This visitor does not care which they are.
    if (!smallest->found || count < smallest->size)
        smallest->size = count;
    smallest->found = true;
    return true;
}

#endif
