// Proved when the floors are tilings around (c, r).
#include "tromino/tiling/recursion.h"

static const char message[] =
    "Rows and columns are swapped, in reading or in printing: the pillar turns up"
    " at row c, column r. The input gives the row first, and each line of output "
    "is a row.";

static bool detect(Probe *probe, Finding *finding)
{
    return (tiling_misreading(probe) & MISREAD_SWAPPED) != 0 ||
           tiling_recursion_is(probe, "row-col-swapped", message, finding);
}

const Mistake tiling_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 180,
    .message = message,
    .lesson = "tromino/5-judge",
    .section = "Reading the input",
    .detect = detect,
};
