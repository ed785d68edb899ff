// Proved by a simulation, or by floors that are right but for a bare quadrant.
#include "tromino/tiling/recursion.h"
#include "tromino/tiling/repair.h"

// Whether some of the induction's tiles are laid, and nothing else is.
static bool is_unfinished_induction(const TilingSample *sample)
{
    bool has_tile = false;
    for (int cell = 0; cell < sample->task.side * sample->task.side; cell++)
        has_tile |= cell != tiling_pillar(sample->task) && sample->floor.cells[cell] > 0;
    return has_tile && tiling_is_part_of_induction(&sample->floor, sample->task);
}

static bool has_bare_quadrant(const TilingFloor *floor)
{
    int half = floor->side / 2, covered[4] = {0};
    for (int cell = 0; cell < floor->side * floor->side; cell++)
        covered[cell / floor->side / half * 2 + cell % floor->side / half] +=
            floor->cells[cell] > 0;
    int bare = (covered[0] <= 1) + (covered[1] <= 1) + (covered[2] <= 1) + (covered[3] <= 1);
    return bare == 1 || bare == 2; // With more, the calls may all have gone to one place.
}

static bool detect(Probe *probe, Finding *finding)
{
    if (tiling_recursion_bug(probe) != NULL)
        return tiling_recursion_proves(probe, finding);
    bool is_bare = false;
    for (int i = 0; i < TILING_SMALL_FLOORS && !probe_named(probe, NULL); i++) {
        const TilingSample *sample = tiling_sample(probe, tiling_small_floor(i));
        if (!sample->is_read || !is_unfinished_induction(sample))
            return false;
        is_bare |= sample->task.k > 2 && has_bare_quadrant(&sample->floor);
    }
    return is_bare;
}

const Mistake tiling_missing_recursion = {
    .id = "missing-recursion",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 160,
    .message = "A quadrant is never visited, so it stays bare. After the central tile, all "
               "four quadrants need a recursive call, the one with the occupied cell too.",
    .lesson = "tromino/4-induction",
    .section = "From proof to program",
    .detect = detect,
};
