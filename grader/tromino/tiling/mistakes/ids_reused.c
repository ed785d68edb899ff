// Proved when each of the induction's tiles shows one number, but not one of its own.
#include "tromino/tiling/recursion.h"

static bool shares_numbers(const TilingSample *sample)
{
    return sample->is_sound && (sample->slips & SLIP_SHARED_NUMBER);
}

// Whether the tiles of a quadrant all have one number. Its center cell is another tile's.
static bool is_one_piece(const TilingFloor *floor, int top, int left)
{
    int half = floor->side / 2, others = 0;
    int64_t number = floor->cells[(top + 2) * floor->side + left + 1];
    for (int row = top; row < top + half; row++)
        for (int column = left; column < left + half; column++)
            others += floor->cells[row * floor->side + column] != number;
    return others <= 1;
}

// A counter errs alike in every quadrant. Where only the pillar's is parted, tiles are missing.
static bool paints_quadrants(Probe *probe)
{
    const TilingSample *sample = tiling_sample(probe, tiling_task(3, 2, 7));
    return sample->is_read && is_one_piece(&sample->floor, 4, 0) &&
           !is_one_piece(&sample->floor, 0, 4);
}

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_smallest(probe) == NULL || probe_named(probe, "uninitialized") ||
        tiling_pattern(probe) != PATTERN_NONE || paints_quadrants(probe))
        return false;
    if (tiling_proves(probe, SLIP_SHARED_NUMBER) != NULL)
        return true;
    if (!tiling_small_floors_are_sound(probe))
        return false;
    // The numbers may repeat only on larger floors.
    const TilingSample *sample = tiling_sample(probe, tiling_trial_task(probe_smallest(probe)));
    if (!shares_numbers(sample))
        return shares_numbers(
            tiling_sample(probe, tiling_small_floor(TILING_SMALL_FLOORS - 1)));
    if (sample->task.k > 3)
        finding_say(
            finding,
            "The tiles lie right, but on a large floor their numbers repeat. The largest "
            "floor has 21845 tiles: can the counter and the cells hold that?");
    return true;
}

const Mistake tiling_ids_reused = {
    .id = "ids-reused",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 200,
    .message = "The tiles lie right, but several share a number. All calls must count on one"
               " counter: a copy passed by value, or the depth, gives the same number twice.",
    .lesson = "tromino/5-judge",
    .section = "Numbering the tiles",
    .detect = detect,
    .basis = BASIS_PROOF,
};
