// The center cell is looked for inside the quadrant alone.
#include "tromino/quadrants_evidence.h"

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
