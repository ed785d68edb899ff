// A line was pasted, and one variable in it was not changed.
#include "tromino/center/evidence.h"

static bool is_in_use(const CenterAnswer *answer, long long value)
{
    const QuadrantLine *whole = &answer->whole;
    return value == whole->side / 2 || value == whole->side / 2 - 1 ||
           value == whole->cell[AXIS_ROW] || value == whole->cell[AXIS_COLUMN];
}

// At most one smaller patch is wrong, and its cell is made of the numbers that the others use.
static bool one_part_errs(const CenterAnswer *answer)
{
    int wrong = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const long long *said = answer->parts[quadrant].cell;
        QuadrantLine due = center_part_due(&answer->whole, quadrant);
        if (!is_in_use(answer, said[AXIS_ROW]) || !is_in_use(answer, said[AXIS_COLUMN]))
            return false;
        wrong += !quadrant_same_cell(said, due.cell);
    }
    return wrong <= 1 && center_squares_are_right(answer);
}

// The tile is right, or was given one of its cells twice.
static bool tile_repeats_a_cell(const CenterAnswer *answer)
{
    int covered = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadrantLine part = quadrant_part(&answer->whole, quadrant);
        covered +=
            !quadrant_holds(&part, answer->whole.cell) && center_covers(answer, part.cell);
    }
    return covered >= 2 && covered == answer->cell_count;
}

// On the diagonal a corner's row and column are equal, and can stand in for each other.
static bool errs_off_diagonal(const Probe *probe, const char *origin, const char *diagonal,
                              const char *anywhere)
{
    return unit_passed(probe, origin) && unit_passed(probe, diagonal) &&
           unit_failed(probe, anywhere);
}

static bool detect(Probe *probe, Finding *finding)
{
    return (!probe_named(probe, NULL) &&
            (center_proves(probe, CENTER_PARTS, one_part_errs, finding) ||
             (center_is_mostly_right(probe, CENTER_TILE) &&
              center_proves(probe, CENTER_TILE, tile_repeats_a_cell, finding)))) ||
           errs_off_diagonal(probe, "the_tile_leaves_one_occupied_cell_in_each_quadrant",
                             "a_patch_down_the_diagonal_gets_its_tile",
                             "a_patch_anywhere_gets_its_tile") ||
           errs_off_diagonal(probe, "a_floor_leaves_four_smaller_patches",
                             "a_patch_down_the_diagonal_leaves_four",
                             "a_patch_anywhere_leaves_four");
}

const Mistake center_wrong_cell = {
    .id = "wrong-cell",
    .problems = PROBLEMS(&tromino_center),
    .rank = 70,
    .message = "Your code is right in most cases, and in some it gives the wrong cell. A wrong "
               "variable may be the cause, such as a row for a column, or another quadrant's "
               "square or cell.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
};
