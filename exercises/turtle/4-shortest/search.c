// Beam search: keep only the most promising lists of each length. The contract is in
// shortest.h, and given/beam.h does the bookkeeping.
#include "shortest.h"

void beam_search(const Maze *maze, BeamPlan plan, Commands *best)
{
    // TODO (step 6): grow lists one command at a time, until a set is empty.
    // TODO (step 7): do it backward too.
    (void)maze;
    (void)plan;
    (void)best;
}
