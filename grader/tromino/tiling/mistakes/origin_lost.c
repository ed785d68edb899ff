// Proved by a simulation of the bug; see bugs.c.
#include "tromino/tiling/recursion.h"

static const char message[] =
    "A square's corner gets lost, so positions in the square are mixed with "
    "positions on the floor. That does no harm until a square starts away from "
    "the floor's corner.";

static bool detect(Probe *probe, Finding *finding)
{
    return tiling_recursion_is(probe, "origin-lost", message, finding);
}

const Mistake tiling_origin_lost = {
    .id = "origin-lost",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 130,
    .message = message,
    .lesson = "tromino/2-quadrants",
    .section = "Squares away from the origin",
    .detect = detect,
};
