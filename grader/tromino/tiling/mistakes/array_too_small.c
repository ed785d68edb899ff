// Proved when small floors are right, and an index is out of bounds from some size on.
#include "tromino/tiling/recursion.h"

static bool overran(const Trial *trial)
{
    return trial_failed(trial) &&
           (trial->crash.kind == CRASH_OUT_OF_BOUNDS || trial->crash.kind == CRASH_BAD_POINTER);
}

// The run of a judge test that would show a memory error.
static const Trial *checked_run(Probe *probe, size_t index)
{
    const Trial *sanitized = probe_test(probe, BUILD_SANITIZED, index);
    const Trial *plain = probe_test(probe, BUILD_PLAIN, index);
    if (sanitized == NULL && trial_failed(plain))
        sanitized = probe_run(probe, BUILD_SANITIZED, plain->test.input);
    return sanitized != NULL ? sanitized : plain;
}

// A pillar that is misread may fall off the floor, and that is not the array's fault.
static bool is_misread_off_floor(Probe *probe, TilingTask task)
{
    return (tiling_misreading(probe) & (MISREAD_ROW_ZERO | MISREAD_COLUMN_ZERO)) &&
           (task.row == task.side - 1 || task.column == task.side - 1);
}

static bool detect(Probe *probe, Finding *finding)
{
    if (!tiling_sample(probe, tiling_small_floor(0))->is_sound ||
        tiling_pattern(probe) != PATTERN_NONE || probe_named(probe, "greedy") ||
        probe_named(probe, "uninitialized") || (tiling_misreading(probe) & MISREAD_SIDE))
        return false;
    // The tests grow, so the first overrun is on the smallest floor that does not fit.
    const Trial *first = NULL;
    size_t count = probe_test_count(probe);
    for (size_t i = 0; i < count && first == NULL; i++) {
        const Trial *test = checked_run(probe, i);
        if (overran(test) && !is_misread_off_floor(probe, tiling_trial_task(test)))
            first = test;
    }
    if (first == NULL)
        return false;
    int k = tiling_trial_task(first).k;
    // On a small floor, or below 0, an index that is out of bounds is more likely miscalculated.
    const Crash *crash = &first->crash;
    bool is_near_end = crash->has_index && crash->index >= 0 && crash->bound <= (1 << k) + 1;
    if ((k == 3 && !is_near_end) || (crash->has_index && crash->index < 0))
        return false;
    if (k < 3 || !tiling_sample(probe, tiling_task(k - 1, 3, 2))->is_sound ||
        (k < TILING_MAX_K && !overran(checked_run(probe, count - 1))))
        return false;
    if (first->crash.has_index)
        finding_say(
            finding,
            "Small floors come out right, but at k = %d an array of %ld elements is given"
            " the index %ld. The largest floor is 256 x 256, and an array that counts "
            "from 1 needs 257.",
            k, first->crash.bound, first->crash.index);
    if (probe_named(probe, NULL))
        finding->trial = first;
    return true;
}

const Mistake tiling_array_too_small = {
    .id = "array-too-small",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 250,
    .message = "Small floors come out right, but a large one runs past the end of an array. "
               "The largest floor is 256 x 256, and an array that counts from 1 needs 257.",
    .lesson = "tromino/5-judge",
    .section = "Room for the floor",
    .detect = detect,
    .basis = BASIS_PROOF,
};
