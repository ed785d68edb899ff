// Rows are taken for columns.
#include "tromino/valid/evidence.h"

static bool is_on_diagonal(const TestFloor *test_floor, const void *context)
{
    (void)context;
    return test_floor->task.row == test_floor->task.column;
}

static bool detect(Probe *probe, Finding *finding)
{
    return valid_share(probe, FLOOR_TRANSPOSED) == SHARE_ALL &&
           valid_follows(probe, FLOOR_VALID, is_on_diagonal, NULL) &&
           valid_show(probe, FLOOR_VALID, finding);
}

const Mistake valid_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 5,
    .message = "Your code looks for the pillar with its row and column swapped. The row "
               "comes first: floor->number[row][column].",
    .lesson = "tromino/1-by-hand",
    .section = "Floors in C",
    .detect = detect,
};
