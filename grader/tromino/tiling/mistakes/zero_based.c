// Proved when the floors are tilings around (r + 1, c + 1).
#include "tromino/tiling/recursion.h"

static const char message[] =
    "The pillar lands one row or column too far. The input counts r and c from 1,"
    " while arrays count from 0: subtract 1 from each after reading.";

static bool detect(Probe *probe, Finding *finding)
{
    return (tiling_misreading(probe) & (MISREAD_ROW_ZERO | MISREAD_COLUMN_ZERO)) != 0 ||
           tiling_recursion_is(probe, "zero-based", message, finding);
}

const Mistake tiling_zero_based = {
    .id = "zero-based",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 190,
    .message = message,
    .lesson = "tromino/5-judge",
    .section = "Reading the input",
    .detect = detect,
};
