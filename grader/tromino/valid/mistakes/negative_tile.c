// A negative number passes for a tile's.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    return !probe_named(probe, "zero-unchecked") && valid_is_thorough(probe) &&
           valid_proves(probe, FLOOR_NEGATIVE, finding);
}

const Mistake valid_negative_tile = {
    .id = "negative-tile",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 70,
    .message = "Your code accepts a tile with a negative number. Tile numbers are greater "
               "than 0.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
