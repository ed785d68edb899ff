// The center cell is looked for inside the quadrant alone.
#include "tromino/center/evidence.h"

// Each quadrant without the pillar gets a center cell of its own square.
static bool parts_use_own_centers(const CenterAnswer *answer)
{
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadrantLine part = quadrant_part(&answer->whole, quadrant);
        QuadrantLine inner = quadrant_part(&part, quadrant);
        if (!quadrant_holds(&part, answer->whole.cell) &&
            !quadrant_same_cell(answer->parts[quadrant].cell, inner.cell))
            return false;
    }
    return center_squares_are_right(answer);
}

static bool detect(Probe *probe, Finding *finding)
{
    return center_proves(probe, CENTER_PARTS, parts_use_own_centers, finding);
}

const Mistake center_not_the_center = {
    .id = "not-the-center",
    .problems = PROBLEMS(&tromino_center),
    .rank = 55,
    .message = "Your smaller patches have their occupied cells in their own middles. The tile "
               "lies at the center of the large patch, so give center_cell() the large "
               "square, and not the quadrant's.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
};
