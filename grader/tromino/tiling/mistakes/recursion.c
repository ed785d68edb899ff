// The mistakes of the recursion. Each leaves its own pattern on the smallest wrong floors.
#include "tromino/tiling/recursion.h"

static bool detect(Probe *probe, Finding *finding)
{
    return (int)tiling_pattern(probe) == finding->mistake->slip;
}

const Mistake tiling_center_wrong_side = {
    .id = "center-wrong-side",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 110,
    .message = "The central tile lies wrongly, always or in one of the four cases. It must "
               "cover the center cells of the three quadrants that have no occupied cell yet, "
               "and not that of the fourth.",
    .lesson = "tromino/4-induction",
    .section = "The tile that you found",
    .detect = detect,
    .slip = PATTERN_TURNED,
};

const Mistake tiling_same_cell = {
    .id = "same-cell",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 120,
    .message =
        "Only the pillar's quadrant comes out right, as when the four recursive calls "
        "get the same occupied cell. Each quadrant needs its own: the old one where that "
        "lies, and elsewhere the cell that the central tile has just covered.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
    .slip = PATTERN_ALL_FREE,
};

const Mistake tiling_origin_lost = {
    .id = "origin-lost",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 130,
    .message = "Things go wrong only once a square starts away from the floor's corner. That "
               "happens when a square's corner gets lost, so that positions in the square are "
               "mixed with positions on the floor.",
    .lesson = "tromino/2-quadrants",
    .section = "Squares away from the origin",
    .detect = detect,
    .slip = PATTERN_ORIGIN,
};

const Mistake tiling_wrong_cell = {
    .id = "wrong-cell",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 140,
    .message = "One branch of the recursion tiles its quadrant around the wrong cell, as "
               "happens when a line is pasted and not fully changed. Compare the branches, "
               "argument by argument.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
    .slip = PATTERN_ONE_CALL,
};

const Mistake tiling_wrong_midpoint = {
    .id = "wrong-midpoint",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 150,
    .message = "A cell beside a border between quadrants is put in the wrong one. The second "
               "half starts at corner + side / 2, and the first half ends just before it.",
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = detect,
    .slip = PATTERN_BORDER,
};

const Mistake tiling_missing_recursion = {
    .id = "missing-recursion",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 160,
    .message = "A quadrant is never visited, so it stays bare. After the central tile, all "
               "four quadrants need a recursive call, the one with the occupied cell too.",
    .lesson = "tromino/4-induction",
    .section = "From proof to program",
    .detect = detect,
    .slip = PATTERN_BARE,
};
