// Proved when the floors are tilings once the input is given in the program's own terms.
#include "tromino/tiling/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    return (tiling_misreading(probe) & (unsigned)finding->mistake->slip) != 0;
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
    .basis = BASIS_PROOF,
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
    .basis = BASIS_PROOF,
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
    .basis = BASIS_PROOF,
};

const Mistake tiling_rows_from_bottom = {
    .id = "rows-from-bottom",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 185,
    .message =
        "Rows are counted from the bottom, in reading or in printing, so the floor comes "
        "out upside down. Row 1 is the top row, and is the first line of output.",
    .lesson = "tromino/5-judge",
    .section = "Reading the input",
    .detect = detect,
    .slip = MISREAD_UPWARD,
    .basis = BASIS_PROOF,
};
