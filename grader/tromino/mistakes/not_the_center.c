// The center cell is looked for inside the quadrant alone.
#include "tromino/center/evidence.h"
#include "tromino/quadrants/evidence.h"

#define CAUSE                                                                                  \
    "the cell is the quadrant's own corner or middle. The one wanted touches the "             \
    "center of the whole square, where all four quadrants meet."

static bool detect_in_quadrants(Probe *probe, Finding *finding)
{
    return quadrants_slip(probe, SLIP_OWN_MIDDLE, CAUSE, finding);
}

const Mistake early_quadrants_not_the_center = {
    .id = "not-the-center",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 60,
    .message = "In one of your functions, " CAUSE,
    .lesson = "tromino/2-quadrants",
    .section = "The cells at the center",
    .detect = detect_in_quadrants,
};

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

static bool detect_in_center(Probe *probe, Finding *finding)
{
    return center_explained(probe, CENTER_PARTS, parts_use_own_centers, finding);
}

const Mistake early_center_not_the_center = {
    .id = "not-the-center",
    .problems = PROBLEMS(&tromino_center),
    .rank = 55,
    .message = "Your smaller patches have their occupied cells in their own middles. The tile "
               "lies at the center of the large patch, so give center_cell() the large "
               "square, and not the quadrant's.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect_in_center,
};
