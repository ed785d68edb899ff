// Proved when small floors are right, and larger ones run out of time while computing.
#include "tromino/tiling/recursion.h"

enum {
    STEEPEST_STEP = 100 // From one k to the next, a rescan takes 16 times as long.
};

static bool detect(Probe *probe, Finding *finding)
{
    const Trial *first = NULL;
    long longest_ms = 0;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *test = probe_test(probe, BUILD_PLAIN, i);
        if (test == NULL || first != NULL)
            continue;
        if (trial_too_slow(test))
            first = test;
        else if (test->time_ms > longest_ms)
            longest_ms = test->time_ms;
    }
    if (first == NULL || tiling_trial_task(first).k < 3 || probe_named(probe, "greedy") ||
        probe_named(probe, "array-too-small") || tiling_pattern(probe) != PATTERN_NONE)
        return false;
    // A time-out from nowhere on the last size alone is a loop that never ends.
    if (tiling_trial_task(first).k == TILING_MAX_K &&
        longest_ms * STEEPEST_STEP < first->time_ms)
        return false;
    for (int i = 0; i < TILING_SMALL_FLOORS; i++) {
        const TilingSample *sample = tiling_sample(probe, tiling_small_floor(i));
        if (!sample->is_sound && (sample->task.k == 2 || sample->is_read))
            return false;
    }
    if (probe_named(probe, NULL))
        finding->trial = first;
    return true;
}

const Mistake tiling_too_slow = {
    .id = "too-slow",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 260,
    .message = "Small floors come out right, but the work grows too fast for large ones. "
               "Backtracking does that, and so does searching the whole floor in every call."
               " The recursion needs only a few steps for each tile.",
    .lesson = "tromino/5-judge",
    .section = "Counting the cost",
    .detect = detect,
};
