#include "cover/count/evidence.h"

#include "cover/count/recipes.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

long count_printed(Probe *probe, const char *input)
{
    const Trial *trial = probe_run(probe, BUILD_PLAIN, input);
    uint64_t count;
    if (trial == NULL || !cover_count_read(trial->output, &count) || count > LONG_MAX)
        return COUNT_UNKNOWN;
    Verdict verdict = trial->judgement.verdict;
    return verdict == VERDICT_AC || verdict == VERDICT_WA ? (long)count : COUNT_UNKNOWN;
}

bool count_gets_basics(Probe *probe)
{
    return count_printed(probe, COUNT_THREE_WHOLES) == 3 &&
           count_printed(probe, COUNT_TWO_BY_THREE) == 6;
}

bool count_has_verdict(const Probe *probe, Verdict verdict)
{
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (trial != NULL && trial->judgement.verdict == verdict)
            return true;
    }
    return false;
}

static const Trial *run_recipe(Probe *probe, const char *recipe)
{
    char *input = cover_recipe_text(recipe);
    const Trial *trial = probe_run(probe, BUILD_PLAIN, input);
    free(input);
    return trial;
}

bool count_times_out(Probe *probe, const char *recipe)
{
    const Trial *trial = run_recipe(probe, recipe);
    return trial != NULL && trial->judgement.verdict == VERDICT_TLE && !trial->waited;
}

bool count_passes(Probe *probe, const char *recipe)
{
    const Trial *trial = run_recipe(probe, recipe);
    return trial != NULL && trial->judgement.verdict == VERDICT_AC;
}

bool count_show(Probe *probe, Finding *finding, const char *input, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(finding->message, sizeof finding->message, pattern, arguments);
    va_end(arguments);
    finding->trial = probe_run(probe, BUILD_PLAIN, input);
    return true;
}
