// Any three cells pass for a tile.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    return valid_is_thorough(probe) && valid_share(probe, FLOOR_APART) == SHARE_ALL &&
           valid_share(probe, FLOOR_STRAIGHT) == SHARE_ALL &&
           valid_show(probe, FLOOR_APART, finding);
}

const Mistake valid_shape_unchecked = {
    .id = "shape-unchecked",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 10,
    .message = "Your code counts a tile's three cells, but accepts them wherever they lie. "
               "They must also form an L.",
    .lesson = "tromino/1-by-hand",
    .section = "What makes an L",
    .detect = detect,
};
