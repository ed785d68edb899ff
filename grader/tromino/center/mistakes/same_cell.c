// All four smaller problems get one occupied cell, on the floor or within each quadrant.
#include "tromino/center/evidence.h"

static bool share_a_cell(const CenterAnswer *answer)
{
    const QuadrantLine *first = &answer->parts[0];
    bool on_the_floor = true, in_the_quadrant = true;
    for (const QuadrantLine *part = first + 1; part < first + 4; part++) {
        on_the_floor &= quadrant_same_cell(part->cell, first->cell);
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            in_the_quadrant &= part->cell[axis] - part->corner[axis] ==
                               first->cell[axis] - first->corner[axis];
    }
    return (on_the_floor || in_the_quadrant) && center_squares_are_right(answer);
}

static bool detect(Probe *probe, Finding *finding)
{
    return center_proves(probe, CENTER_PARTS, share_a_cell, finding);
}

const Mistake center_same_cell = {
    .id = "same-cell",
    .problems = PROBLEMS(&tromino_center),
    .rank = 40,
    .message = "All four smaller patches get the same occupied cell. Only one quadrant holds"
               " the old occupied cell; in each of the others, it is the cell that the "
               "central tile covers.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
};
