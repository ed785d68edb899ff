// The tiles are taken to be numbered 1, 2, 3 and so on.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (!valid_is_thorough(probe))
        return false;
    ValidShare large = valid_share(probe, FLOOR_LARGE);
    if (large == SHARE_CRASH || large == SHARE_NONE)
        return valid_show(probe, FLOOR_LARGE, finding);
    return valid_share(probe, FLOOR_LARGE_SHORT) == SHARE_ALL &&
           valid_show(probe, FLOOR_LARGE_SHORT, finding);
}

const Mistake valid_numbers_assumed = {
    .id = "numbers-assumed",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 80,
    .message = "Your code works when the tiles are numbered 1, 2, 3 and so on, but they may "
               "have any positive numbers. Take the numbers from the floor's cells, and do "
               "not use them as array indices.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
