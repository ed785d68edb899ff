// A quadrant gets the wrong side.
#include "tromino/quadrants/evidence.h"

#define CAUSE                                                                                  \
    "the quadrant's side is wrong. A quadrant has a quarter of the square's "                  \
    "cells, and half of its side."

static bool detect_in_quadrants(Probe *probe, Finding *finding)
{
    return quadrants_slip(probe, SLIP_SIDE, CAUSE, finding);
}

const Mistake early_quadrants_side_not_halved = {
    .id = "side-not-halved",
    .problems = PROBLEMS(&tromino_quadrants),
    .rank = 5,
    .message = "In one of your functions, " CAUSE,
    .lesson = "tromino/2-quadrants",
    .section = "Cutting a square",
    .detect = detect_in_quadrants,
};
