// Rows are taken for columns, in each of the first three stages.
#include "tromino/center/evidence.h"
#include "tromino/quadrants/evidence.h"
#include "tromino/valid/survey.h"

static bool is_on_diagonal(const Specimen *specimen, const void *context)
{
    (void)context;
    return specimen->task.row == specimen->task.column;
}

static bool detect_in_valid(Probe *probe, Finding *finding)
{
    if (survey_share(probe, SPECIMEN_TRANSPOSED) != SURVEY_ALL ||
        !survey_follows(probe, SPECIMEN_VALID, is_on_diagonal, NULL))
        return false;
    survey_show(probe, SPECIMEN_VALID, finding);
    return true;
}

const Mistake early_valid_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 5,
    .message = "Your code looks for the pillar with its row and column swapped. The row "
               "comes first: floor->number[row][column].",
    .lesson = "tromino/1-by-hand",
    .section = "Floors in C",
    .detect = detect_in_valid,
};

#define CAUSE                                                                                  \
    "rows and columns have changed places. The row decides between top and "                   \
    "bottom, and the column between left and right."

static bool detect_in_quadrants(Probe *probe, Finding *finding)
{
    return quadrants_slip(probe, SLIP_SWAPPED, CAUSE, finding);
}

const Mistake early_quadrants_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 10,
    .message = "In one of your functions, " CAUSE,
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = detect_in_quadrants,
};

static bool tile_is_mirrored(const CenterAnswer *answer)
{
    const QuadrantLine *whole = &answer->whole;
    return center_left_out(answer) == quadrant_mirror(quadrant_holding(whole, whole->cell));
}

// Each occupied cell has its row for its column, or is that of the mirrored quadrant's patch,
// or was chosen for the mirrored pillar.
static bool parts_are_mirrored(const CenterAnswer *answer)
{
    const QuadrantLine *whole = &answer->whole;
    int mirrored_pillar = quadrant_mirror(quadrant_holding(whole, whole->cell));
    bool by_cell = true, by_quadrant = true, by_pillar = true;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const long long *said = answer->parts[quadrant].cell;
        QuadrantLine due = center_part_due(whole, quadrant),
                     part = quadrant_part(whole, quadrant);
        QuadrantLine other = center_part_due(whole, quadrant_mirror(quadrant));
        by_cell &=
            quadrant_same_cell(said, (long long[]){due.cell[AXIS_COLUMN], due.cell[AXIS_ROW]});
        by_quadrant &= quadrant_same_cell(said, other.cell);
        by_pillar &=
            quadrant_same_cell(said, quadrant == mirrored_pillar ? whole->cell : part.cell);
    }
    return by_cell || by_quadrant || by_pillar;
}

static bool detect_in_center(Probe *probe, Finding *finding)
{
    return center_explained(probe, CENTER_TILE, tile_is_mirrored, finding) ||
           center_explained(probe, CENTER_PARTS, parts_are_mirrored, finding);
}

const Mistake early_center_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&tromino_center),
    .rank = 10,
    .message = "Your answer is right for the floor's mirror image: rows and columns have "
               "changed places. In a Cell the row comes first, and it decides between top "
               "and bottom.",
    .lesson = "tromino/3-central-tromino",
    .section = "Checking your tile",
    .detect = detect_in_center,
};
