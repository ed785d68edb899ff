// Proved when the output depends on what unset memory is filled with.
#include "tromino/tiling/recursion.h"
#include "tromino/tiling/unset.h"

#include <string.h>

// Whether the failure goes away when unset memory holds zeros.
static bool zeros_mend(Probe *probe, const Trial *failure)
{
    TilingTask task = tiling_trial_task(failure);
    const TilingSample *zeroed = tiling_sample_of(probe, BUILD_ZEROED, task);
    return zeroed->is_sound && trial_ended(zeroed->trial);
}

static bool detect(Probe *probe, Finding *finding)
{
    const Trial *failure = tiling_unset_suspect(probe);
    if (failure == NULL || probe_named(probe, NULL))
        return false;
    if (failure->crash.kind == CRASH_UNSET_VALUE)
        return tiling_pattern(probe) == PATTERN_NONE;
    // A wrong recursion may leave a variable unset, and then it is the cause.
    if (tiling_pattern(probe) != PATTERN_NONE && !zeros_mend(probe, failure))
        return false;
    const Trial *zeroed = probe_run(probe, BUILD_ZEROED, failure->test.input);
    bool crashed = !trial_ended(failure);
    if (!trial_ended(zeroed) ||
        (crashed ? !zeros_mend(probe, failure) : strcmp(zeroed->output, failure->output) == 0))
        return false;
    if (probe_smallest(probe) == NULL)
        finding->trial = failure;
    return true;
}

const Mistake tiling_uninitialized = {
    .id = "uninitialized",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 20,
    .message = "The program reads a variable or a cell that it never set, and gets whatever "
               "was in that memory. Local variables, local arrays and malloc do not start at"
               " 0.",
    .lesson = "tromino/5-judge",
    .section = "Room for the floor",
    .detect = detect,
    .basis = BASIS_PROOF,
};
