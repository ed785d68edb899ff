// Proved by a simulation of the bug; see bugs.c.
#include "tromino/tiling/recursion.h"

static const char message[] =
    "The border between the quadrants is in the wrong place. The second half "
    "starts at corner + side / 2, and the first half ends just before it.";

static bool detect(Probe *probe, Finding *finding)
{
    return tiling_recursion_is(probe, "wrong-midpoint", message, finding);
}

const Mistake tiling_wrong_midpoint = {
    .id = "wrong-midpoint",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 150,
    .message = message,
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = detect,
};
