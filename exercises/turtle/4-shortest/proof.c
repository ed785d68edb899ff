// The proof: a search of every list that could still win. This file is optional: see shortest.h.
#include "shortest.h"

Proof prove_shortest(const Maze *maze, Commands *best)
{
    // TODO: search the sets of cells, and drop those that cannot win.
    (void)maze;
    (void)best;
    return (Proof){0};
}
