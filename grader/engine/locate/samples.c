#include "engine/locate/samples.h"

#include "engine/exam/verdict.h"
#include "engine/locate/likeness.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Any word will do: nothing is at stake.
#define TOKEN "trial"

// In steps, of which a core takes some 200 million a second.
enum {
    LEAST_PATIENCE = 150000,
    GENEROSITY = 8,
    SURVEY_STEPS = 4000000,
    // For a failing test, as long as no cheaper one is known.
    LONG_SURVEY_STEPS = 40000000,
    STEPS_FOR_A_BYTE = 25,
    SANITIZER_COST = 4,
    SURVEY_BYTES = 1 << 20,
    LEAST_BYTES = 16384,
    MOST_OF_A_KIND = 20,
    MOST_STUCK = 3,
    MOST_TOO_LONG = 2,
    MOST_SURVEYED = 100
};

typedef enum {
    GRADED_PASS,
    GRADED_WRONG,  // It ended, with a wrong answer.
    GRADED_BROKEN, // It failed in a way that a hang might explain.
    GRADED_NOT_RUN
} Grade;

typedef struct {
    const Problem *problem;
    const Sample *sample;
    Attempt *attempts;
    Digest *digests; // Of each output. Most edits print what some other did.
    Sample *traced;  // Where the output and the trace go, or null.
} Hearing;

static void judge_unit_test(Attempt *attempt, const char *reply)
{
    attempt->passed = attempt->report.ending == EDIT_ENDED && starts_with(reply, TOKEN " pass");
    attempt->progress = (double)attempt->report.checks;
    if (!starts_with(reply, TOKEN " fail "))
        return;
    char *rest = NULL;
    double got = strtod(reply + strlen(TOKEN " fail "), &rest), due = strtod(rest, NULL);
    attempt->progress += 0.1 + (got != due ? 0.5 / (1 + log1p(fabs(got - due))) : 0);
}

static void judge_output(const Hearing *hearing, int index, const char *output)
{
    Attempt *attempt = &hearing->attempts[index];
    EditReport report = attempt->report;
    digest_add(&hearing->digests[index], output, (size_t)report.size);
    if (report.ending != EDIT_ENDED && report.ending != EDIT_EXITED)
        return;
    for (int i = 0; i < index; i++) {
        if (memcmp(&hearing->digests[i], &hearing->digests[index], sizeof(Digest)) == 0 &&
            hearing->attempts[i].report.ending == report.ending) {
            *attempt =
                (Attempt){report, hearing->attempts[i].passed, hearing->attempts[i].progress};
            return;
        }
    }
    const Case *test = &hearing->sample->test;
    Verdict verdict =
        verdict_of_output(hearing->problem, test, output, (size_t)report.size).verdict;
    attempt->passed = verdict == VERDICT_AC && report.ending == EDIT_ENDED;
    double closeness = verdict == VERDICT_AC ? 1
                       : hearing->problem->closeness != NULL
                           ? hearing->problem->closeness(test, output)
                       : test->answer != NULL ? likeness(output, test->answer)
                                              : 0;
    attempt->progress = verdict == VERDICT_BAD_INPUT ? -1 : 0.03 + 0.97 * closeness;
}

static void hear(void *context, int index, EditReport report, const char *output,
                 const EditTrace *trace)
{
    const Hearing *hearing = context;
    hearing->attempts[index] = (Attempt){.report = report};
    if (hearing->sample->unit_test != NULL)
        judge_unit_test(&hearing->attempts[index], output);
    else
        judge_output(hearing, index, output);
    if (hearing->traced == NULL)
        return;
    free(hearing->traced->output);
    free(hearing->traced->trace);
    hearing->traced->output = must_copy(output);
    hearing->traced->trace = must_alloc(1, sizeof *trace);
    if (trace != NULL)
        *hearing->traced->trace = *trace;
}

static long run(const Rig *rig, Hearing hearing, EditOrder order, const Setting *settings,
                int count)
{
    const Sample *sample = hearing.sample;
    hearing.digests = must_alloc((size_t)count, sizeof(Digest));
    long time_ms = rig_run(
        rig, &(Batch){sample->unit_test, sample->unit_test != NULL ? TOKEN : sample->test.input,
                      sample->is_secret, order, settings, count, &hearing, hear});
    free(hearing.digests);
    return time_ms;
}

long sample_try(const Inquiry *inquiry, const Rig *rig, const Sample *sample, EditOrder order,
                const Setting *settings, int count, Attempt *attempts)
{
    return run(rig, (Hearing){inquiry->patient->stage->problem, sample, .attempts = attempts},
               order, settings, count);
}

static void survey(Inquiry *inquiry, const Rig *rig, Sample *sample, long steps)
{
    Hearing hearing = {inquiry->patient->stage->problem, sample, &sample->base,
                       .traced = sample};
    EditOrder order = {.is_traced = true, steps, 2 * steps, SURVEY_BYTES};
    inquiry->time_ms += run(rig, hearing, order, &(Setting){NONE, 0, NONE}, 1);
    inquiry->work += attempt_work(inquiry, sample->base);
}

static bool is_stuck(const Sample *sample)
{
    return sample->base.report.ending == EDIT_STUCK;
}

void sample_renew(Inquiry *inquiry, const Rig *rig, Sample *sample)
{
    long steps = sample_order(sample, true).patience;
    survey(inquiry, rig, sample,
           steps > SURVEY_STEPS || is_stuck(sample) ? steps : SURVEY_STEPS);
}

EditOrder sample_order(const Sample *sample, bool is_generous)
{
    long factor = is_generous ? GENEROSITY : 1;
    long steps = is_stuck(sample) ? 0 : sample->base.report.steps;
    long bytes = is_stuck(sample) ? 0 : sample->base.report.size;
    if (sample->test.answer != NULL)
        bytes += (long)strlen(sample->test.answer);
    long patience = LEAST_PATIENCE * factor + steps * (is_generous ? 4 : 2);
    return (EditOrder){.patience = patience,
                       .most_steps = patience * (sample->unit_test != NULL ? 3 : 1),
                       .most_bytes = LEAST_BYTES * factor + 2 * bytes};
}

EditOrder sample_roomy_order(const Sample *sample)
{
    EditOrder order = sample_order(sample, true);
    order.patience += 2L * SURVEY_STEPS;
    order.most_steps += 2L * SURVEY_STEPS;
    order.most_bytes += SURVEY_BYTES;
    return order;
}

double sample_score(const Sample *sample, Attempt attempt)
{
    const double most = 0.7;
    if (attempt.passed)
        return 1;
    if (sample->unit_test == NULL)
        return most * attempt.progress;
    // How many checks a test has is unknown, so the unedited program's count is the measure.
    return sample->base.passed
               ? 0
               : most * attempt.progress / (attempt.progress + sample->base.progress + 1);
}

long attempt_work(const Inquiry *inquiry, Attempt attempt)
{
    return (FORK_WORK + attempt.report.steps) * (inquiry->is_sanitized ? SANITIZER_COST : 1) +
           STEPS_FOR_A_BYTE * attempt.report.size;
}

bool sample_reaches(const Sample *sample, int site)
{
    return site != NONE && sample->trace->reached[site];
}

int samples_failing(const Inquiry *inquiry)
{
    int count = 0;
    for (int i = 0; i < inquiry->sample_count; i++)
        count += !inquiry->samples[i].base.passed;
    return count;
}

// What has been seen of the judge tests, or of the CUnit tests.
typedef struct {
    int kept[2]; // Failing and passing.
    int stuck, too_long, surveyed;
} Tally;

// A test that fails outside the student's code, or for a stub, tells nothing of any slip.
static bool is_telling(Inquiry *inquiry, const Code *code, const Sample *sample)
{
    bool reaches_any = false;
    for (int i = 0; i < code->site_count; i++) {
        int function = code->sites[i].function;
        if (!sample_reaches(sample, i) || function == NONE)
            continue;
        reaches_any = true;
        if (code->functions[function].is_stub && !sample->base.passed) {
            inquiry->meets_stub = true;
            return false;
        }
    }
    return reaches_any;
}

static void consider(Inquiry *inquiry, const Rig *rig, const Code *code, Sample sample,
                     Grade grade, Tally *tally)
{
    bool may_fail = grade == GRADED_WRONG || grade == GRADED_BROKEN;
    bool is_needed = may_fail && samples_failing(inquiry) == 0;
    if (inquiry->sample_count == MOST_SAMPLES || tally->kept[!may_fail] >= MOST_OF_A_KIND ||
        tally->surveyed >= MOST_SURVEYED ||
        (tally->stuck >= MOST_STUCK && grade != GRADED_PASS) ||
        (tally->too_long >= MOST_TOO_LONG + is_needed && sample.unit_test == NULL))
        return;
    tally->surveyed++;
    survey(inquiry, rig, &sample, is_needed ? LONG_SURVEY_STEPS : SURVEY_STEPS);
    bool is_too_long =
        sample.base.report.ending == EDIT_LONG || (is_stuck(&sample) && grade != GRADED_BROKEN);
    bool agrees = grade == GRADED_NOT_RUN || sample.base.passed == (grade == GRADED_PASS);
    if (inquiry->looks_past_crash && grade == GRADED_BROKEN)
        agrees = sample.base.report.ending == EDIT_ENDED;
    tally->too_long += is_too_long;
    inquiry->hides_failure |= !agrees && sample.base.passed;
    if (is_too_long || !agrees || sample.base.progress < 0 ||
        !is_telling(inquiry, code, &sample)) {
        free(sample.output);
        free(sample.trace);
        return;
    }
    tally->kept[sample.base.passed]++;
    tally->stuck += is_stuck(&sample);
    int at = inquiry->sample_count++;
    long patience =
        sample_order(&sample, false).patience + (is_stuck(&sample) ? LEAST_PATIENCE : 0);
    for (; at > 0 && sample_order(&inquiry->samples[at - 1], false).patience > patience; at--)
        inquiry->samples[at] = inquiry->samples[at - 1];
    inquiry->samples[at] = sample;
}

static Grade grade_of(Verdict verdict)
{
    return verdict == VERDICT_AC                            ? GRADED_PASS
           : verdict == VERDICT_WA || verdict == VERDICT_PE ? GRADED_WRONG
                                                            : GRADED_BROKEN;
}

void samples_choose(Inquiry *inquiry, const Rig *rig, const Code *code)
{
    const StageResult *result = inquiry->result;
    const JudgeTests *tests = inquiry->patient->tests;
    Tally units = {0}, judged = {0};
    for (size_t i = 0; i < result->unit_test_count; i++) {
        const UnitTestResult *test = &result->unit_tests[i];
        consider(inquiry, rig, code, (Sample){.unit_test = test->name},
                 test->is_not_run ? GRADED_NOT_RUN
                 : test->passed   ? GRADED_PASS
                                  : GRADED_BROKEN,
                 &units);
    }
    const Failure *failure = result->failure;
    if (failure != NULL && failure->kind == FAILURE_TEST && failure->test == NULL &&
        failure->input != NULL) {
        inquiry->smallest_input =
            format("%s%s", failure->input, ends_with(failure->input, "\n") ? "" : "\n");
        consider(inquiry, rig, code,
                 (Sample){.test.input = inquiry->smallest_input, .is_extra = true},
                 grade_of(failure->verdict), &judged);
    }
    for (size_t i = 0; i < tests->count && i < result->test_count; i++) {
        const JudgeTest *test = &tests->tests[i];
        if (!test->is_heavy)
            consider(inquiry, rig, code,
                     (Sample){.test = test->test, .is_secret = test->is_private},
                     result->tests[i].is_not_run ? GRADED_NOT_RUN
                                                 : grade_of(result->tests[i].verdict),
                     &judged);
    }
}

void samples_free(Inquiry *inquiry)
{
    while (inquiry->sample_count > 0) {
        free(inquiry->samples[--inquiry->sample_count].output);
        free(inquiry->samples[inquiry->sample_count].trace);
    }
    free(inquiry->smallest_input);
    inquiry->smallest_input = NULL;
}
