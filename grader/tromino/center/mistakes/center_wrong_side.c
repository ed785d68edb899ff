// The central tile reaches into the quadrant that is occupied already.
#include "tromino/center/evidence.h"

static bool is_on_center_cells(const CenterAnswer *answer)
{
    return center_left_out(answer) >= 0;
}

static bool detect(Probe *probe, Finding *finding)
{
    return !probe_named(probe, NULL) &&
           center_proves(probe, CENTER_TILE, is_on_center_cells, finding);
}

const Mistake center_wrong_side = {
    .id = "center-wrong-side",
    .problems = PROBLEMS(&tromino_center),
    .rank = 30,
    .message = "Your central tile reaches into the quadrant that already has an occupied "
               "cell. That quadrant now has two, and another has none. Turn the tile so that"
               " its gap faces the occupied quadrant.",
    .lesson = "tromino/3-central-tromino",
    .section = "Checking your tile",
    .detect = detect,
};
