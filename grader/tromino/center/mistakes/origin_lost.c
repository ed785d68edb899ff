// A position inside a square is taken for a position on the floor.
#include "tromino/center/evidence.h"

// Each occupied cell counts from its own quadrant's corner, or each square lies at the floor's.
static bool parts_are_local(const CenterAnswer *answer)
{
    bool cells_are_local = true, corners_are_lost = true;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadrantLine due = center_part_due(&answer->whole, quadrant);
        const QuadrantLine *said = &answer->parts[quadrant];
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            cells_are_local &= said->cell[axis] == due.cell[axis] - due.corner[axis];
            corners_are_lost &= said->corner[axis] == 0 && said->side == due.side;
        }
    }
    return cells_are_local || corners_are_lost;
}

// The program only ever sees a whole floor, so other patches show in the CUnit tests alone.
static bool detect(Probe *probe, Finding *finding)
{
    return center_proves(probe, CENTER_PARTS, parts_are_local, finding) ||
           (unit_failed(probe, "a_patch_down_the_diagonal_gets_its_tile") &&
            unit_passed(probe, "the_tile_leaves_one_occupied_cell_in_each_quadrant")) ||
           (unit_failed(probe, "a_patch_down_the_diagonal_leaves_four") &&
            unit_passed(probe, "a_floor_leaves_four_smaller_patches"));
}

const Mistake center_origin_lost = {
    .id = "origin-lost",
    .problems = PROBLEMS(&tromino_center),
    .rank = 60,
    .message = "Positions inside a square are mixed up with positions on the floor. A patch "
               "may lie anywhere: every Cell counts from the floor's top left, so add the "
               "patch's corner to each distance.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
};
