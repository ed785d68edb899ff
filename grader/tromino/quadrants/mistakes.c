// The mistakes of the second stage. Each is a slip in the formula of one function.
#include "tromino/quadrants/evidence.h"

#include <string.h>

#define SOMEWHERE "In one of your functions, "

static bool detect(Probe *probe, Finding *finding)
{
    const char *function = quadrants_proves(probe, finding->mistake->slip, finding);
    const char *cause = finding->mistake->message + strlen(SOMEWHERE);
    return function != NULL && finding_say(finding, "In %s(), %s", function, cause);
}

const Mistake quadrants_side_not_halved = {
    .id = "side-not-halved",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 5,
    .message = SOMEWHERE "the quadrant's side is wrong. A quadrant has a quarter of the "
                         "square's cells, and half of its side.",
    .lesson = "tromino/2-quadrants",
    .section = "Cutting a square",
    .detect = detect,
    .slip = SLIP_SIDE,
};

const Mistake quadrants_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 10,
    .message = SOMEWHERE "rows and columns have changed places. The row decides between top "
                         "and bottom, and the column between left and right.",
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = detect,
    .slip = SLIP_SWAPPED,
};

const Mistake quadrants_wrong_midpoint = {
    .id = "wrong-midpoint",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 20,
    .message = SOMEWHERE
    "the border between the halves is in the wrong place. With half = side / 2, the first half "
    "ends at corner + half - 1, and the second begins at corner + half.",
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = detect,
    .slip = SLIP_MIDPOINT,
};

const Mistake quadrants_origin_lost = {
    .id = "origin-lost",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 30,
    .message = SOMEWHERE "the square's corner is not properly added, so the answer is right "
                         "only for a square at the floor's top left. side / 2 is a distance: "
                         "add the whole corner to it, to get a position.",
    .lesson = "tromino/2-quadrants",
    .section = "Squares away from the origin",
    .detect = detect,
    .slip = SLIP_ORIGIN,
};

const Mistake quadrants_wrong_cell = {
    .id = "wrong-cell",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 40,
    .message = SOMEWHERE
    "one case gives a value that belongs to another, as when a row stands for a column, or a "
    "copied line is not fully changed. Compare the cases, word by word.",
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = detect,
    .slip = SLIP_VARIABLE,
};

const Mistake quadrants_halves_swapped = {
    .id = "halves-swapped",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 50,
    .message = SOMEWHERE "the two halves have changed places. Rows grow downwards and columns "
                         "to the right, so the smaller numbers are the top and the left.",
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = detect,
    .slip = SLIP_INVERTED,
};

const Mistake quadrants_not_the_center = {
    .id = "not-the-center",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 60,
    .message =
        SOMEWHERE "the cell is the quadrant's own corner or middle. The one wanted touches the "
                  "center of the whole square, where all four quadrants meet.",
    .lesson = "tromino/2-quadrants",
    .section = "The cells at the center",
    .detect = detect,
    .slip = SLIP_OWN_MIDDLE,
};
