// Proved when the floors are tilings once the input is given in the program's own terms, or by a
// simulation of the bug.
#include "tromino/tiling/recursion.h"

static bool detect(Probe *probe, Finding *finding)
{
    return (tiling_misreading(probe) & (unsigned)finding->mistake->slip) != 0 ||
           tiling_recursion_proves(probe, finding);
}

const Mistake tiling_side_for_k = {
    .id = "side-for-k",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 170,
    .message = "The first number of the input is taken as the floor's side. It is the exponent "
               "k: the side is 1 << k.",
    .lesson = "tromino/5-judge",
    .section = "Reading the input",
    .detect = detect,
    .slip = MISREAD_SIDE,
};

const Mistake tiling_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 180,
    .message =
        "Rows and columns are swapped, in reading or in printing: the pillar turns up at row "
        "c, column r. The input gives the row first, and each line of output is a row.",
    .lesson = "tromino/5-judge",
    .section = "Reading the input",
    .detect = detect,
    .slip = MISREAD_SWAPPED,
};

const Mistake tiling_zero_based = {
    .id = "zero-based",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 190,
    .message = "The pillar lands one row or column too far. The input counts r and c from 1, "
               "while arrays count from 0: subtract 1 from each after reading.",
    .lesson = "tromino/5-judge",
    .section = "Reading the input",
    .detect = detect,
    .slip = MISREAD_ROW_ZERO | MISREAD_COLUMN_ZERO,
};
