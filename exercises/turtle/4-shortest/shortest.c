// The plan: get some list, shorten it, and then try to prove that none is shorter.
#include "shortest.h"

#include <stdlib.h>

void *allocate(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL) {
        fputs("error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

Proof shortest_list(const Maze *maze, Commands *commands)
{
    // TODO: begin with the list of escape(), which already passes. Then shorten it.
    (void)maze;
    (void)commands;
    return (Proof){0};
}
