// Faults of every kind are caught in some places and missed in others: the loop returns at its
// first tile, or keeps only its last tile's result.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (valid_share(probe, FLOOR_VALID) != SHARE_ALL)
        return false;
    static const TestFloorKind kinds[] = {FLOOR_SHORT, FLOOR_STRAIGHT, FLOOR_APART,
                                          FLOOR_DIAGONAL, FLOOR_SHARED};
    bool catches_some = false;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        ValidShare share = valid_share(probe, kinds[i]);
        if (share < SHARE_SOME)
            return false;
        catches_some |= share == SHARE_SOME;
    }
    return catches_some && valid_show(probe, FLOOR_SHORT, finding);
}

const Mistake valid_one_tile_decides = {
    .id = "one-tile-decides",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 90,
    .message = "Your code finds a broken tile in some places and misses the same fault in "
               "others. One bad tile settles that a floor is invalid, but it is valid only "
               "when the loop has been through all of them.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
