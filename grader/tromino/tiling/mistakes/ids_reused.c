// Proved when each of the induction's tiles shows one number, but not one of its own.
#include "tromino/tiling/recursion.h"

static bool shares_numbers(const TilingSample *sample)
{
    return sample->is_sound && (sample->slips & SLIP_SHARED_NUMBER);
}

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_smallest(probe) == NULL || probe_named(probe, "uninitialized") ||
        tiling_pattern(probe) != PATTERN_NONE)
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
