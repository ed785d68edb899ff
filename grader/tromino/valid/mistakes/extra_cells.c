// A number in more than three cells passes, because only the first three are looked at.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    return valid_is_thorough(probe) && valid_proves(probe, FLOOR_SHARED, finding);
}

const Mistake valid_extra_cells = {
    .id = "extra-cells",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 40,
    .message = "Your code accepts a number that stands in more than three cells. After the "
               "third cell, keep looking: a fourth makes the tile invalid.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
