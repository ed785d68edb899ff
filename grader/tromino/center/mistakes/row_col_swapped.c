// Rows are taken for columns.
#include "tromino/center/evidence.h"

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

static bool detect(Probe *probe, Finding *finding)
{
    return center_proves(probe, CENTER_TILE, tile_is_mirrored, finding) ||
           center_proves(probe, CENTER_PARTS, parts_are_mirrored, finding);
}

const Mistake center_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&tromino_center),
    .rank = 10,
    .message = "Your answer is right for the floor's mirror image: rows and columns have "
               "changed places. In a Cell the row comes first, and it decides between top "
               "and bottom.",
    .lesson = "tromino/3-central-tromino",
    .section = "Checking your tile",
    .detect = detect,
};
