// Proved when a floor is a tiling once its lines are cut into fields of one width.
#include "tromino/tiling/evidence.h"

static bool proves(Probe *probe, TilingTask task, Finding *finding)
{
    const TilingSample *sample = tiling_sample(probe, task);
    if (!sample->is_sound || !(sample->slips & SLIP_GLUED))
        return false;
    if (probe_named(probe, NULL))
        finding_show(finding, sample->trial);
    return true;
}

static size_t count_words(const char *text)
{
    size_t count = 0;
    for (const char *at = text; *at != '\0'; at++)
        count += *at > ' ' && at[1] <= ' ';
    return count;
}

static bool detect(Probe *probe, Finding *finding)
{
    if (proves(probe, tiling_small_floor(0), finding))
        return true;
    // The first floor that has too few words shows it; on later ones, fields overflow.
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *test = probe_test(probe, BUILD_PLAIN, i);
        if (!trial_is(test, VERDICT_PE))
            continue;
        TilingTask task = tiling_trial_task(test);
        if (task.k > 2 && count_words(test->output) < (size_t)task.side * task.side)
            return proves(probe, task, finding);
    }
    return false;
}

const Mistake tiling_glued_numbers = {
    .id = "glued-numbers",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 240,
    .message = "Numbers run together once they fill their field, as they do with %4d from "
               "tile 1000 on. Print a space between every two.",
    .lesson = "tromino/5-judge",
    .section = "Printing the floor",
    .detect = detect,
    .basis = BASIS_PROOF,
};
