// Proved by a simulation of the bug; see bugs.c.
#include "tromino/tiling/recursion.h"

static const char message[] =
    "The four recursive calls get the same occupied cell. Each quadrant needs its"
    " own: the old one where that lies, and elsewhere the cell that the central "
    "tile has just covered.";

static bool detect(Probe *probe, Finding *finding)
{
    return tiling_recursion_is(probe, "same-cell", message, finding);
}

const Mistake tiling_same_cell = {
    .id = "same-cell",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 120,
    .message = message,
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
};
