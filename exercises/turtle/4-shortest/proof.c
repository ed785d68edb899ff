// The proof: a search of every list that could still win. The contracts are in shortest.h, and
// given/small_maze.h and given/ledger.h do the bookkeeping.
#include "shortest.h"

void measure_trios(const SmallMaze *small, Trios *trios)
{
    // TODO: start from TRIO_UNKNOWN, and lower entries until none can be lowered.
    (void)small;
    (void)trios;
}

void find_rivals(const SmallMaze *small, const Trios *trios, int spare, Rivals *rivals)
{
    // TODO: for each two places, gather the third ones that make them too slow.
    (void)small;
    (void)trios;
    (void)spare;
    (void)rivals;
}

bool is_hopeless(const Rivals *rivals, Word crowd)
{
    // TODO: look for two turtles with a rival in the crowd. See small_maze_places().
    (void)rivals;
    (void)crowd;
    return false;
}

Proof prove_shortest(const Maze *maze, int budget, Commands *best)
{
    // TODO: search the crowds breadth first, and drop those that cannot beat best.
    (void)maze;
    (void)budget;
    (void)best;
    return (Proof){0};
}
