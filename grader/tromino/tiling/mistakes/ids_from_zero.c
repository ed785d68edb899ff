// Proved when the floors are tilings once their other zeros are read as a tile.
#include "tromino/tiling/recursion.h"

static const char message[] =
    "One tile has the number 0, so it looks like the pillar or like bare floor. "
    "Number the tiles from 1.";

static bool detect(Probe *probe, Finding *finding)
{
    const TilingSample *sample = tiling_proves(probe, SLIP_TILE_ZERO);
    if (sample == NULL || probe_named(probe, "uninitialized"))
        return tiling_recursion_is(probe, "ids-from-zero", message, finding);
    tiling_show(finding, sample);
    return true;
}

const Mistake tiling_ids_from_zero = {
    .id = "ids-from-zero",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 210,
    .message = message,
    .lesson = "tromino/5-judge",
    .section = "Numbering the tiles",
    .detect = detect,
};
