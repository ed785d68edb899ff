// The mistakes that a simulation of the bug proves; see bugs.c.
#include "tromino/tiling/recursion.h"

const Mistake tiling_center_wrong_side = {
    .id = "center-wrong-side",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 110,
    .message =
        "The central tile reaches into the quadrant that already has an occupied cell, always "
        "or in one of the four cases. It must cover the center cells of the other three.",
    .lesson = "tromino/4-induction",
    .section = "The tile that you found",
    .detect = tiling_recursion_proves,
};

const Mistake tiling_same_cell = {
    .id = "same-cell",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 120,
    .message = "The four recursive calls get the same occupied cell. Each quadrant needs its "
               "own: the old one where that lies, and elsewhere the cell that the central tile "
               "has just covered.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = tiling_recursion_proves,
};

const Mistake tiling_origin_lost = {
    .id = "origin-lost",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 130,
    .message =
        "A square's corner gets lost, so positions in the square are mixed with positions on "
        "the floor. That does no harm until a square starts away from the floor's corner.",
    .lesson = "tromino/2-quadrants",
    .section = "Squares away from the origin",
    .detect = tiling_recursion_proves,
};

const Mistake tiling_wrong_midpoint = {
    .id = "wrong-midpoint",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 150,
    .message = "The border between the quadrants is in the wrong place. The second half starts "
               "at corner + side / 2, and the first half ends just before it.",
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = tiling_recursion_proves,
};
