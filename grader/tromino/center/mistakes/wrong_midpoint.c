// The border between quadrants is in the wrong place.
#include "tromino/center/evidence.h"

static bool tile_errs_only_on_border(const CenterAnswer *answer)
{
    return center_is_right(answer, CENTER_TILE) ||
           (center_pillar_is_on_border(answer) && center_left_out(answer) >= 0);
}

static bool parts_err_only_on_border(const CenterAnswer *answer)
{
    return center_is_right(answer, CENTER_PARTS) || center_pillar_is_on_border(answer);
}

// The right L, moved by one row, one column or both.
static bool tile_is_shifted(const CenterAnswer *answer)
{
    const QuadrantLine *whole = &answer->whole;
    for (int shift = 0; shift < 9; shift++) {
        int covered = 0;
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            QuadrantLine part = quadrant_part(whole, quadrant);
            long long cell[] = {part.cell[AXIS_ROW] + shift / 3 - 1,
                                part.cell[AXIS_COLUMN] + shift % 3 - 1};
            covered += center_covers(answer, cell);
        }
        if (shift != 4 && covered == 3 && answer->cell_count == 3 &&
            center_left_out(answer) < 0)
            return true;
    }
    return false;
}

// All three new occupied cells are moved alike, by one row, one column or both.
static bool parts_are_shifted(const CenterAnswer *answer)
{
    for (int shift = 0; shift < 9; shift++) {
        int moved = 0;
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            QuadrantLine part = quadrant_part(&answer->whole, quadrant);
            long long cell[] = {part.cell[AXIS_ROW] + shift / 3 - 1,
                                part.cell[AXIS_COLUMN] + shift % 3 - 1};
            moved += quadrant_same_cell(answer->parts[quadrant].cell, cell);
        }
        if (shift != 4 && moved >= 3)
            return true;
    }
    return false;
}

// A pillar on the very cell that was meant for the tile hides other mistakes, so an error
// must show with pillars that are on a border and off the center.
static bool is_right_off_center(const CenterAnswer *answer)
{
    const QuadrantLine *whole = &answer->whole;
    QuadrantLine part = quadrant_part(whole, quadrant_holding(whole, whole->cell));
    return quadrant_same_cell(part.cell, whole->cell) ||
           (center_is_right(answer, CENTER_TILE) && center_is_right(answer, CENTER_PARTS));
}

static bool detect(Probe *probe, Finding *finding)
{
    Finding unused = {0};
    if (center_proves(probe, CENTER_TILE, is_right_off_center, &unused) ||
        center_proves(probe, CENTER_PARTS, is_right_off_center, &unused))
        return false;
    return center_proves(probe, CENTER_TILE, tile_errs_only_on_border, finding) ||
           center_proves(probe, CENTER_TILE, tile_is_shifted, finding) ||
           center_proves(probe, CENTER_PARTS, parts_err_only_on_border, finding) ||
           center_proves(probe, CENTER_PARTS, parts_are_shifted, finding);
}

const Mistake center_wrong_midpoint = {
    .id = "wrong-midpoint",
    .problems = PROBLEMS(&tromino_center),
    .rank = 20,
    .message = "Your border between the quadrants is off by one. With half = side / 2, the "
               "center cells are at corner + half - 1 and corner + half. Your functions of "
               "the last stage know this already.",
    .lesson = "tromino/3-central-tromino",
    .section = "Checking your tile",
    .detect = detect,
};
