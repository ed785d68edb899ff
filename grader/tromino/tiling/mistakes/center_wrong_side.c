// Proved by a simulation of the bug; see bugs.c.
#include "tromino/tiling/recursion.h"

static const char message[] =
    "The central tile reaches into the quadrant that already has an occupied "
    "cell, always or in one of the four cases. It must cover the center cells of "
    "the other three.";

static bool detect(Probe *probe, Finding *finding)
{
    return tiling_recursion_is(probe, "center-wrong-side", message, finding);
}

const Mistake tiling_center_wrong_side = {
    .id = "center-wrong-side",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 110,
    .message = message,
    .lesson = "tromino/4-induction",
    .section = "The tile that you found",
    .detect = detect,
};
