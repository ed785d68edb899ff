// Cells that are not joined side to side pass for an L.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    return !probe_named(probe, "shape-unchecked") && valid_is_thorough(probe) &&
           (valid_proves(probe, FLOOR_APART, finding) ||
            valid_proves(probe, FLOOR_DIAGONAL, finding));
}

const Mistake valid_loose_cells = {
    .id = "loose-cells",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 20,
    .message = "Your code accepts three cells that are not joined side to side. All three "
               "must lie in one 2 x 2 square, so look at every pair of them, in both "
               "directions.",
    .lesson = "tromino/1-by-hand",
    .section = "What makes an L",
    .detect = detect,
};
