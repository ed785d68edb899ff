// Proved when the floors are tilings once their other zeros are read as a tile.
#include "tromino/tiling/recursion.h"

static bool detect(Probe *probe, Finding *finding)
{
    const TilingSample *sample = tiling_proves(probe, SLIP_TILE_ZERO);
    if (sample == NULL || probe_named(probe, "uninitialized"))
        return tiling_recursion_proves(probe, finding);
    return finding_show(finding, sample->trial);
}

const Mistake tiling_ids_from_zero = {
    .id = "ids-from-zero",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 210,
    .message = "One tile has the number 0, so it looks like the pillar or like bare floor. "
               "Number the tiles from 1.",
    .lesson = "tromino/5-judge",
    .section = "Numbering the tiles",
    .detect = detect,
};
