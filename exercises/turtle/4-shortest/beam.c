// Beam search: keep only the most promising lists of each length. This file is optional: see
// shortest.h.
#include "shortest.h"

void beam_search(const Board *board, BeamKind kind, int width, Commands *best)
{
    // TODO: grow lists one command at a time, and keep the best few of each length.
    (void)board;
    (void)kind;
    (void)width;
    (void)best;
}
