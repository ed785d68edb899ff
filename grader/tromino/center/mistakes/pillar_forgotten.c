// The occupied quadrant gets its center cell, like the other three.
#include "tromino/center/evidence.h"

static bool all_get_centers(const CenterAnswer *answer)
{
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadrantLine part = quadrant_part(&answer->whole, quadrant);
        if (!quadrant_same_cell(answer->parts[quadrant].cell, part.cell))
            return false;
    }
    return true;
}

static bool detect(Probe *probe, Finding *finding)
{
    return center_proves(probe, CENTER_PARTS, all_get_centers, finding);
}

const Mistake center_pillar_forgotten = {
    .id = "pillar-forgotten",
    .problems = PROBLEMS(&tromino_center),
    .rank = 50,
    .message = "All four smaller patches get their center cell as the occupied one. The tile"
               " covers only three of those; the fourth quadrant keeps the occupied cell "
               "that it had.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
};
