#include "engine/diagnosis/diagnose.h"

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
    if (plain->judgement.verdict != VERDICT_AC)
        return is_failure(plain->judgement);
    return is_failure(
        trial_verdict(plain, probe_run(probe, BUILD_SANITIZED, plain->test.input)));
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
    if (smaller->judgement.verdict != VERDICT_TLE)
        return is_failure(smaller->judgement);
    // Running out of a limit shorter than the stage's is no failure.
    const Exam *exam = probe->exam;
    return known->judgement.verdict == VERDICT_TLE &&
           probe_time_limit(probe) >=
               exam->stage->limits.time_ms * exam->program->language->time_factor;
}

const Trial *shrink(Probe *probe)
{
    const Trial *smallest = first_failure(probe->exam);
    const Problem *problem = probe->exam->stage->problem;
    if (smallest == NULL || problem->propose == NULL)
        return smallest;
    bool needs_sanitizer = smallest->judgement.verdict == VERDICT_AC;
    probe_allow(probe, needs_sanitizer ? 2 * SANITIZED_RUNS : PLAIN_RUNS,
                probe->exam->gave_up ? 1 : 2);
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
