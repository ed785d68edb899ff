// Finding the smallest input that fails.
#include "engine/diagnosis/probe.h"

#include "engine/exam/verdict.h"

#include <stdlib.h>
#include <string.h>

// A sanitized run costs about ten plain ones.
enum {
    PLAIN_RUNS = 300,
    SANITIZED_RUNS = 40
};

static bool is_failure(Judgement judgement)
{
    return judgement.verdict != VERDICT_AC && judgement.verdict != VERDICT_BAD_INPUT;
}

bool probe_fails(Probe *probe, const Trial *plain)
{
    // Running out of a probe's short limit is no failure.
    if (plain->judgement.verdict == VERDICT_TLE) {
        for (size_t i = 0; i < probe_test_count(probe); i++)
            if (plain == probe_test(probe, BUILD_PLAIN, i))
                return true;
        return false;
    }
    if (plain->judgement.verdict != VERDICT_AC)
        return is_failure(plain->judgement);
    return is_failure(
        verdict_of_trials(plain, probe_run(probe, BUILD_SANITIZED, plain->test.input)));
}

// The first failed test; but a wrong answer teaches more than a time-out, and shrinks faster.
static const Trial *first_failure(const Exam *exam)
{
    const Trial *time_out = NULL;
    for (size_t i = 0; i < exam->tests->count; i++) {
        const JudgeRun *run = &exam->runs[i];
        if (run->plain == NULL || !is_failure(run->judgement))
            continue;
        if (run->judgement.verdict != VERDICT_TLE)
            return run->plain;
        time_out = time_out != NULL ? time_out : run->plain;
    }
    return time_out;
}

// Whether a smaller input shows what @p known shows.
static bool fails_alike(Probe *probe, const Trial *known, const Trial *smaller)
{
    if (known->judgement.verdict == VERDICT_AC)
        return probe_fails(probe, smaller);
    return smaller->judgement.verdict != VERDICT_TLE && is_failure(smaller->judgement);
}

const Trial *probe_shrink(Probe *probe)
{
    const Trial *smallest = first_failure(probe->exam);
    const Problem *problem = probe->exam->stage->problem;
    if (smallest == NULL || problem->propose == NULL ||
        smallest->crash.kind == CRASH_OUT_OF_MEMORY)
        return smallest;
    bool needs_sanitizer = smallest->judgement.verdict == VERDICT_AC;
    probe_allow(probe, needs_sanitizer ? 2 * SANITIZED_RUNS : PLAIN_RUNS,
                smallest->judgement.verdict == VERDICT_TLE ? 1 : 2);
    // Remembered runs cost nothing, so the steps are bounded too.
    const Trial *previous = NULL;
    for (int step = 0; step < PLAIN_RUNS && smallest != previous; step++) {
        previous = smallest;
        List inputs = {0};
        problem->propose(smallest->test.input, &inputs);
        for (size_t i = 0; i < inputs.count && smallest == previous; i++) {
            const Trial *trial = probe_run(probe, BUILD_PLAIN, inputs.items[i]);
            if (trial != NULL && fails_alike(probe, previous, trial))
                smallest = trial;
        }
        list_free(&inputs);
    }
    return smallest;
}
