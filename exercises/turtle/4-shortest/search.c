// Beam search: keep only the most promising lists of each length. The contract is in
// shortest.h, and given/beam.h does the bookkeeping.
#include "shortest.h"

void beam_search(const Maze *maze, BeamPlan plan, Commands *best)
{
    // TODO: grow lists one command at a time, until the set of one of them is empty.
    (void)maze;
    (void)plan;
    (void)best;
}
