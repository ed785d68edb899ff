#include "unit/evidence.h"

#include <string.h>

bool trial_is(const Trial *trial, Verdict verdict)
{
    return trial != NULL && trial->judgement.verdict == verdict;
}

bool trial_failed(const Trial *trial)
{
    return trial != NULL && !trial_is(trial, VERDICT_AC) && !trial_is(trial, VERDICT_BAD_INPUT);
}

bool trial_ended(const Trial *trial)
{
    return trial_answered(trial) || trial_is(trial, VERDICT_PE) ||
           trial_is(trial, VERDICT_BAD_INPUT);
}

bool trial_answered(const Trial *trial)
{
    return trial_is(trial, VERDICT_AC) || trial_is(trial, VERDICT_WA);
}

bool trial_too_slow(const Trial *trial)
{
    return trial_is(trial, VERDICT_TLE) && !trial->waited;
}

const Trial *probe_ask(Probe *probe, const char *input)
{
    return probe_run(probe, BUILD_PLAIN, input);
}

bool probe_passes(Probe *probe, const char *input)
{
    return trial_is(probe_ask(probe, input), VERDICT_AC);
}

const Trial *probe_first_test(const Probe *probe, Verdict verdict)
{
    for (size_t i = 0; i < probe_test_count(probe); i++)
        if (trial_is(probe_test(probe, BUILD_PLAIN, i), verdict))
            return probe_test(probe, BUILD_PLAIN, i);
    return NULL;
}

bool unit_passed(const Probe *probe, const char *name)
{
    return probe_unit_test(probe, name)->state == UNIT_PASSED;
}

bool unit_failed(const Probe *probe, const char *name)
{
    return probe_unit_test(probe, name)->state == UNIT_FAILED;
}

const UnitEvidence *unit_failed_check(const Probe *probe, const char *name, const char *check)
{
    const UnitEvidence *test = probe_unit_test(probe, name);
    return test->check != NULL && strcmp(test->check, check) == 0 ? test : NULL;
}

bool finding_show(Finding *finding, const Trial *trial)
{
    if (trial_failed(trial))
        finding->trial = trial;
    return true;
}

bool finding_say(Finding *finding, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    finding->explanation = message_format(pattern, arguments);
    va_end(arguments);
    return true;
}
