#include "tromino/tiling/unset.h"

#include <string.h>

// Garbage gives an index far outside any array, where a slip gives one close to it.
static bool is_wild(const Crash *crash)
{
    return crash->kind == CRASH_BAD_POINTER || crash->kind == CRASH_OTHER ||
           (crash->has_index && (crash->index > 1 << 20 || crash->index < -(1 << 20)));
}

const Trial *tiling_unset_suspect(const Probe *probe)
{
    const Trial *first_failure = NULL;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *plain = probe_test(probe, BUILD_PLAIN, i);
        const Trial *sanitized = probe_test(probe, BUILD_SANITIZED, i);
        const Trial *failure = trial_failed(sanitized) ? sanitized : plain;
        if (!trial_failed(failure))
            continue;
        if (failure->crash.kind == CRASH_UNSET_VALUE)
            return failure;
        if (sanitized != NULL && trial_ended(plain) &&
            (trial_ended(sanitized) ? strcmp(plain->output, sanitized->output) != 0
                                    : first_failure == NULL && is_wild(&sanitized->crash) &&
                                          tiling_trial_task(sanitized).k <= 3))
            return failure;
        first_failure = first_failure != NULL ? first_failure : failure;
    }
    return probe_warned(probe, "uninitialized") ? first_failure : NULL;
}
