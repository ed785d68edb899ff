// The plan: get some list, shorten it, and then try to prove that none is shorter.
#include "shortest.h"

Proof shortest_list(const Maze *maze, Commands *commands)
{
    // TODO (step 1): begin with the list of escape(). Later, shorten it.
    (void)maze;
    (void)commands;
    return (Proof){0};
}
