// The comparison that picks a half points the wrong way.
#include "tromino/quadrants/evidence.h"

#define CAUSE                                                                                  \
    "the two halves have changed places. Rows grow downwards and columns to the "              \
    "right, so the smaller numbers are the top and the left."

static bool detect_in_quadrants(Probe *probe, Finding *finding)
{
    return quadrants_slip(probe, SLIP_INVERTED, CAUSE, finding);
}

const Mistake early_quadrants_halves_swapped = {
    .id = "halves-swapped",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 50,
    .message = "In one of your functions, " CAUSE,
    .lesson = "tromino/2-quadrants",
    .section = "Which quadrant holds the cell",
    .detect = detect_in_quadrants,
};
