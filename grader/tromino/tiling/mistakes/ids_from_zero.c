// Proved when the floors are tilings once their other zeros are read as a tile.
#include "tromino/tiling/evidence.h"
#include "tromino/tiling/repair.h"

// A program that searches for the occupied cell cannot see a first tile of zeros, and goes wrong
// in the three quadrants that it reaches. The pillar's quadrant still gets its tile.
static bool loses_first_tile(Probe *probe)
{
    for (int corner = 0; corner < 4; corner++) {
        int row = corner / 2, column = corner % 2;
        const TilingSample *small = tiling_sample(probe, tiling_task(1, row + 1, column + 1));
        const TilingSample *large =
            tiling_sample(probe, tiling_task(2, 3 * row + 1, 3 * column + 1));
        if (!small->is_sound || !(small->slips & SLIP_TILE_ZERO) || !large->is_read ||
            !tiling_is_last_level(&large->floor, tiling_pillar(large->task) ^ 1) ||
            tiling_is_part_of_induction(&large->floor, large->task))
            return false;
    }
    return true;
}

static bool detect(Probe *probe, Finding *finding)
{
    (void)finding;
    return !probe_named(probe, "uninitialized") &&
           (tiling_proves(probe, SLIP_TILE_ZERO) != NULL || loses_first_tile(probe));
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
    .basis = BASIS_PROOF,
};
