// Proved when the floors have all of the induction's tiles but the smallest squares' own.
#include "tromino/tiling/evidence.h"
#include "tromino/tiling/repair.h"

static bool lacks_only_the_last_level(const TilingSample *sample)
{
    if (!sample->is_read || !tiling_is_part_of_induction(&sample->floor, sample->task))
        return false;
    TilingFloor model = tiling_by_induction(sample->task);
    bool agrees = true;
    for (int cell = 0; cell < model.side * model.side; cell++)
        if (model.cells[cell] != 0)
            agrees &= (sample->floor.cells[cell] <= 0) == tiling_is_last_level(&model, cell);
    tiling_floor_free(&model);
    return agrees;
}

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_smallest(probe) == NULL || probe_named(probe, NULL))
        return false;
    for (int i = 0; i < TILING_SMALL_FLOORS; i++)
        if (!lacks_only_the_last_level(tiling_sample(probe, tiling_small_floor(i))))
            return false;
    // The smallest failure is a bare 2 x 2 floor, which does not show the pattern.
    return finding_show(finding, tiling_sample(probe, tiling_small_floor(0))->trial);
}

const Mistake tiling_base_too_early = {
    .id = "base-too-early",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 105,
    .message = "Every square gets its central tile, except those of side 2. They still have "
               "three free cells: lay their tile in the base case, or stop at side 1.",
    .lesson = "tromino/4-induction",
    .section = "From proof to program",
    .detect = detect,
};
