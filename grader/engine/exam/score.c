#include "engine/exam/score.h"

#include "base/json.h"

#include <string.h>

enum {
    MESSAGE_LIMIT = 2000,
    WARNINGS_KEPT = 20
};

json_t *stage_result_new(const Stage *stage, const char *status)
{
    return json_pack("{s:s, s:s, s:s, s:i, s:o, s:[], s:[], s:[], s:[], s:[]}", "id", stage->id,
                     "title", stage->title, "status", status, "score", 0, "max_score",
                     json_points(stage->points), "tests", "unit_tests", "mistakes", "warnings",
                     "notes");
}

bool stage_result_is(const json_t *result, const char *status)
{
    return strcmp(json_text(result, "status", ""), status) == 0;
}

json_t *result_of_stages(json_t *stages)
{
    double score = 0, max_score = 0;
    for (size_t i = 0; i < json_array_size(stages); i++) {
        score += json_number(json_array_get(stages, i), "score");
        max_score += json_number(json_array_get(stages, i), "max_score");
    }
    return json_pack("{s:i, s:o, s:o, s:o}", "format", RESULT_FORMAT, "score",
                     json_points(score), "max_score", json_points(max_score), "stages", stages);
}

static double tier_share(const json_t *tiers, double measured, double best)
{
    size_t last = json_array_size(tiers) - 1, tier = 0;
    while (tier < last && measured > json_number(json_array_get(tiers, tier), "within") * best)
        tier++;
    return json_number(json_array_get(tiers, tier), "share");
}

// Describes one judge test, and adds the part of its share that it earns to @p earned.
static json_t *describe_test(const Exam *exam, size_t index, double *earned)
{
    const JudgeTest *test = &exam->tests->tests[index];
    const JudgeRun *run = &exam->runs[index];
    const Stage *stage = exam->stage;
    long time_ms = run->plain != NULL ? run->plain->time_ms : 0;
    json_t *entry =
        json_pack("{s:s, s:s, s:I, s:I}", "name", test->name, "verdict",
                  verdict_code(run->judgement.verdict), "time_ms", (json_int_t)time_ms,
                  "memory_kb", (json_int_t)(run->plain != NULL ? run->plain->memory_kb : 0));
    if (run->judgement.verdict != VERDICT_AC) {
        if (!test->is_private)
            json_object_set_new(entry, "message",
                                json_printable(run->judgement.message, MESSAGE_LIMIT));
        return entry;
    }
    double share = 1;
    // A test without a best is there for correctness alone.
    if (stage->challenge != CHALLENGE_NONE && test->test.best > 0) {
        bool by_length = stage->challenge == CHALLENGE_LENGTH;
        share = tier_share(stage->tiers, (double)(by_length ? run->judgement.length : time_ms),
                           test->test.best);
        if (by_length)
            json_object_set_new(entry, "length", json_integer(run->judgement.length));
        json_object_set_new(entry, "best", json_points(test->test.best));
        json_object_set_new(entry, "share", json_points(share));
    }
    *earned += share;
    return entry;
}

static const char *cost_of_leak(const Exam *exam)
{
    for (size_t i = 0; i < exam->tests->count; i++)
        if (exam->runs[i].judgement.verdict == VERDICT_MLE)
            return " On a large test that adds up, and may be why memory runs out.";
    return " That costs no points.";
}

static void add_remarks(json_t *result, const Exam *exam)
{
    const Program *program = exam->program;
    for (size_t i = 0; i < program->warnings.count && i < WARNINGS_KEPT; i++)
        json_array_append_new(json_object_get(result, "warnings"),
                              json_printable(program->warnings.items[i], MESSAGE_LIMIT));
    json_t *notes = json_object_get(result, "notes");
    if (exam->leak != NULL)
        json_array_append_new(notes, json_pack("s+", exam->leak, cost_of_leak(exam)));
    if (program->language->standard != NULL && program->error_log == NULL &&
        program->commands[BUILD_SANITIZED].count == 0)
        json_array_append_new(
            notes, json_pack("s++", "Sanitizers do not work with this ",
                             program->toolchain->has_sanitizers ? "program" : "compiler",
                             " here, so memory errors are not looked for."));
    if (exam->stage->target_ms > 0)
        json_object_set_new(
            result, "target_ms",
            json_integer(exam->stage->target_ms * program->language->time_factor));
}

json_t *stage_result_of_exam(const Exam *exam)
{
    json_t *result = stage_result_new(exam->stage, exam_passed(exam) ? "passed" : "failed");
    double earned = 0;
    for (size_t i = 0; i < exam->tests->count; i++)
        json_array_append_new(json_object_get(result, "tests"),
                              describe_test(exam, i, &earned));
    for (size_t i = 0; i < exam->unit_count; i++) {
        const UnitEvidence *run = &exam->unit_runs[i];
        json_t *entry =
            json_pack("{s:s, s:b}", "name", run->name, "passed", run->message == NULL);
        if (run->message != NULL)
            json_object_set_new(entry, "message", json_printable(run->message, MESSAGE_LIMIT));
        json_array_append_new(json_object_get(result, "unit_tests"), entry);
        earned += run->message == NULL;
    }
    double shares = (double)(exam->tests->count + exam->unit_count);
    json_object_set_new(result, "score", json_points(exam->stage->points * earned / shares));
    add_remarks(result, exam);
    return result;
}
