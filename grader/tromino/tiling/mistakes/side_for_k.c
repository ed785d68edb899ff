// Proved when the program prints the floor once it is given the side in place of k.
#include "tromino/tiling/recursion.h"

static const char message[] =
    "The first number of the input is taken as the floor's side. It is the "
    "exponent k: the side is 1 << k.";

static bool detect(Probe *probe, Finding *finding)
{
    return (tiling_misreading(probe) & MISREAD_SIDE) != 0 ||
           tiling_recursion_is(probe, "side-for-k", message, finding);
}

const Mistake tiling_side_for_k = {
    .id = "side-for-k",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 170,
    .message = message,
    .lesson = "tromino/5-judge",
    .section = "Reading the input",
    .detect = detect,
};
