#include "engine/exam/score.h"

#include "base/json.h"
#include "engine/exam/credit.h"

enum {
    MESSAGE_LIMIT = 2000,
    WARNINGS_KEPT = 20
};

StageResult stage_result_new(const Stage *stage, StageStatus status)
{
    return (StageResult){.id = must_copy(stage->id),
                         .title = must_copy(stage->title),
                         .status = status,
                         .max_score = stage->points};
}

static double tier_share(const json_t *tiers, double measured, double best)
{
    size_t last = json_array_size(tiers) - 1, tier = 0;
    while (tier < last && measured > json_number(json_array_get(tiers, tier), "within") * best)
        tier++;
    return json_number(json_array_get(tiers, tier), "share");
}

// A test without a best is there for correctness alone.
static bool is_measured(const Stage *stage, const JudgeTest *test)
{
    return stage->challenge != CHALLENGE_NONE && test->test.best > 0;
}

static double shares_of(const Stage *stage, const JudgeTest *test)
{
    return is_measured(stage, test) ? stage->weight : 1;
}

// Describes one judge test, and adds the part of its shares that it earns to @p earned.
static TestResult describe_test(const Exam *exam, size_t index, double *earned)
{
    const JudgeTest *test = &exam->tests->tests[index];
    const JudgeRun *run = &exam->runs[index];
    const Stage *stage = exam->stage;
    TestResult result = {.name = must_copy(test->name),
                         .verdict = run->judgement.verdict,
                         .is_not_run = !run->has_verdict,
                         .time_ms = run->plain != NULL ? run->plain->time_ms : 0,
                         .memory_kb = run->plain != NULL ? run->plain->memory_kb : 0};
    if (!test_passed(&result)) {
        if (run->has_verdict && !test->is_private)
            result.message = printable_text(run->judgement.message, MESSAGE_LIMIT);
        return result;
    }
    if (is_measured(stage, test)) {
        bool by_length = stage->challenge == CHALLENGE_LENGTH;
        result.length = by_length ? run->judgement.length : 0;
        result.best = test->test.best;
        result.share = tier_share(
            stage->tiers, (double)(by_length ? result.length : result.time_ms), result.best);
    }
    *earned += result.best > 0 ? result.share * shares_of(stage, test) : 1;
    return result;
}

static const char *cost_of_leak(const Exam *exam)
{
    for (size_t i = 0; i < exam->tests->count; i++)
        if (exam->runs[i].judgement.verdict == VERDICT_MLE)
            return " On a large test that adds up, and may be why memory runs out.";
    return " That costs no points.";
}

static void add_remarks(StageResult *result, const Exam *exam)
{
    const Program *program = exam->program;
    for (size_t i = 0; i < program->warnings.count && i < WARNINGS_KEPT; i++)
        if (!warning_is_doubt(program->warnings.items[i]))
            list_adopt(&result->warnings,
                       printable_text(program->warnings.items[i], MESSAGE_LIMIT));
    credit_explain(exam, &result->notes);
    const Trial *first = exam->runs[0].sanitized;
    if (first != NULL && first->leaked_bytes > 0)
        list_addf(&result->notes, "On the first test, %ld bytes from malloc are never freed.%s",
                  first->leaked_bytes, cost_of_leak(exam));
    result->lacks_sanitizers =
        program->language->standard != NULL && program->commands[BUILD_PLAIN].count > 0 &&
        program->error_log == NULL && program->commands[BUILD_SANITIZED].count == 0;
    if (result->lacks_sanitizers)
        list_addf(
            &result->notes,
            "Sanitizers do not work with this %s here, so memory errors are not looked for.",
            program->toolchain->has_sanitizers ? "program" : "compiler");
    else if (first != NULL && !program->toolchain->finds_leaks)
        list_add(&result->notes, "Leaks cannot be looked for on this system.");
    result->target_ms = exam->stage->target_ms * program->language->time_factor;
}

StageResult stage_result_of_exam(const Exam *exam)
{
    StageResult result =
        stage_result_new(exam->stage, exam_passed(exam) ? STATUS_PASSED : STATUS_FAILED);
    result.test_count = exam->tests->count;
    result.tests = must_alloc(result.test_count, sizeof *result.tests);
    result.unit_test_count = exam->unit_count;
    result.unit_tests = must_alloc(result.unit_test_count, sizeof *result.unit_tests);
    double earned = 0, shares = (double)result.unit_test_count;
    for (size_t i = 0; i < result.test_count; i++) {
        result.tests[i] = describe_test(exam, i, &earned);
        shares += shares_of(exam->stage, &exam->tests->tests[i]);
        result.tests_not_run += result.tests[i].is_not_run;
    }
    if (!judge_passes_count(exam))
        earned = 0;
    for (size_t i = 0; i < result.unit_test_count; i++) {
        const UnitEvidence *run = &exam->unit_runs[i];
        UnitTestResult *test = &result.unit_tests[i];
        *test = (UnitTestResult){.name = must_copy(run->name),
                                 .passed = run->state == UNIT_PASSED,
                                 .is_not_run = run->state == UNIT_ABSENT};
        if (run->message != NULL)
            test->message = printable_text(run->message, MESSAGE_LIMIT);
        earned += unit_test_counts(exam, i);
        result.tests_not_run += test->is_not_run;
    }
    result.score = result.max_score * (earned / shares);
    add_remarks(&result, exam);
    return result;
}
