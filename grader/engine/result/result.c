// The only code that knows how a result is spelled in JSON.
#include "engine/result/result.h"

#include "base/files.h"
#include "engine/result/record.h"

#include <stdlib.h>
#include <string.h>

enum {
    RESULT_FORMAT = 1
};

const char *status_name(StageStatus status)
{
    static const char *const names[] = {"ungraded", "passed",      "failed",
                                        "blocked",  "not-started", NULL};
    return names[status];
}

static const char *spell_status(int status)
{
    return status_name((StageStatus)status);
}

static const char *spell_verdict(int verdict)
{
    return verdict <= VERDICT_BAD_INPUT ? verdict_code((Verdict)verdict) : NULL;
}

static const char *spell_kind(int kind)
{
    return (const char *[]){"compile", "test", "unit-test", NULL}[kind];
}

static bool has_best(const void *test)
{
    return ((const TestResult *)test)->best > 0;
}

static bool has_verdict(const void *failure)
{
    return ((const Failure *)failure)->kind != FAILURE_UNIT_TEST;
}

static bool has_stand_ins(const void *stage)
{
    return ((const StageResult *)stage)->stand_ins.count > 0;
}

static bool is_scored(const void *result)
{
    return ((const Result *)result)->error == NULL;
}

static bool is_scored_in_class(const void *result)
{
    return is_scored(result) && ((const Result *)result)->student != NULL;
}

static bool has_sources(const void *result)
{
    return ((const Result *)result)->source_count > 0;
}

// clang-format off
#define RECORD_TYPE(...) {sizeof(OWNER), (const Field[]){__VA_ARGS__, {0}}}
#define FIELD(name, member, ...) {.key = (name), .offset = offsetof(OWNER, member), __VA_ARGS__}
#define AS(kind) .type = FIELD_##kind
#define MANY(kind, count) AS(RECORDS), .of = &(kind), .count_offset = offsetof(OWNER, count)
#define REQUIRED .presence = PRESENT_ALWAYS
#define IF_SET .presence = PRESENT_IF_SET

#define OWNER TestResult
static const RecordType test_type = RECORD_TYPE(
    FIELD("name", name, AS(TEXT)),
    FIELD("verdict", verdict, AS(CHOICE), .spell = spell_verdict, REQUIRED),
    FIELD("not_run", is_not_run, AS(FLAG), IF_SET),
    FIELD("time_ms", time_ms, AS(INTEGER)),
    FIELD("memory_kb", memory_kb, AS(INTEGER)),
    FIELD("message", message, AS(TEXT), IF_SET),
    FIELD("length", length, AS(INTEGER), IF_SET),
    FIELD("best", best, AS(POINTS), .applies = has_best),
    FIELD("share", share, AS(POINTS), .applies = has_best));
#undef OWNER

#define OWNER UnitTestResult
static const RecordType unit_test_type = RECORD_TYPE(
    FIELD("name", name, AS(TEXT)),
    FIELD("passed", passed, AS(FLAG), REQUIRED),
    FIELD("not_run", is_not_run, AS(FLAG), IF_SET),
    FIELD("message", message, AS(TEXT), IF_SET));
#undef OWNER

#define OWNER NamedMistake
static const RecordType mistake_type = RECORD_TYPE(
    FIELD("id", id, AS(TEXT), REQUIRED),
    FIELD("input", input, AS(TEXT)),
    FIELD("message", message, AS(TEXT)),
    FIELD("lesson", lesson, AS(TEXT)),
    FIELD("section", section, AS(TEXT)));
#undef OWNER

#define OWNER Suspect
static const RecordType suspect_type = RECORD_TYPE(
    FIELD("file", file, AS(TEXT)),
    FIELD("line", line, AS(INTEGER)),
    FIELD("reason", reason, AS(TEXT)),
    FIELD("sure", is_sure, AS(FLAG)),
    FIELD("source", source, AS(TEXT)),
    FIELD("edit", edit, AS(TEXT), .presence = PRESENT_IN_CACHE));
#undef OWNER

#define OWNER CrashSite
static const RecordType crash_type = RECORD_TYPE(
    FIELD("file", file, AS(TEXT)),
    FIELD("line", line, AS(INTEGER)),
    FIELD("cause", cause, AS(TEXT)),
    FIELD("calls", calls, AS(TEXT), IF_SET));
#undef OWNER

#define OWNER Failure
static const RecordType failure_type = RECORD_TYPE(
    FIELD("kind", kind, AS(CHOICE), .spell = spell_kind, REQUIRED),
    FIELD("message", message, AS(TEXT)),
    FIELD("verdict", verdict, AS(CHOICE), .spell = spell_verdict, .applies = has_verdict),
    FIELD("test", test, AS(TEXT), IF_SET),
    FIELD("input", input, AS(TEXT), IF_SET),
    FIELD("output", output, AS(TEXT), IF_SET),
    FIELD("log", log, AS(TEXT), IF_SET),
    FIELD("sanitized", is_sanitized, AS(FLAG), IF_SET),
    FIELD("crash", crash, AS(RECORD), .of = &crash_type),
    FIELD("picture", picture_text, AS(TEXT), IF_SET),
    FIELD("picture_svg", picture_svg, AS(TEXT), IF_SET),
    FIELD("picture_data", picture, AS(PICTURE)));
#undef OWNER

#define OWNER StageResult
static const RecordType stage_type = RECORD_TYPE(
    FIELD("id", id, AS(TEXT), REQUIRED),
    FIELD("title", title, AS(TEXT)),
    FIELD("status", status, AS(CHOICE), .spell = spell_status, REQUIRED),
    FIELD("score", score, AS(POINTS), REQUIRED),
    FIELD("max_score", max_score, AS(POINTS), REQUIRED),
    FIELD("tests", tests, MANY(test_type, test_count)),
    FIELD("unit_tests", unit_tests, MANY(unit_test_type, unit_test_count)),
    FIELD("tests_not_run", tests_not_run, AS(INTEGER), IF_SET),
    FIELD("mistakes", mistakes, MANY(mistake_type, mistake_count)),
    FIELD("suspects", suspects, MANY(suspect_type, suspect_count)),
    FIELD("warnings", warnings, AS(TEXTS)),
    FIELD("notes", notes, AS(TEXTS)),
    FIELD("unsanitized", lacks_sanitizers, AS(FLAG), IF_SET),
    FIELD("target_ms", target_ms, AS(INTEGER), IF_SET),
    FIELD("failure", failure, AS(RECORD), .of = &failure_type),
    FIELD("blocked_by", blocked_by, AS(TEXT), IF_SET),
    FIELD("files", files, AS(TEXT), .presence = PRESENT_IN_CACHE),
    FIELD("searched", is_searched, AS(FLAG), IF_SET),
    FIELD("mend", mend, AS(TEXT), IF_SET),
    FIELD("key", key, AS(TEXT), IF_SET),
    FIELD("setting", setting, AS(TEXT), IF_SET),
    FIELD("stand_ins", stand_ins, AS(TEXTS), .applies = has_stand_ins),
    FIELD("proof_id", proof_id, AS(TEXT), IF_SET),
    FIELD("proof_pdf", proof_pdf, AS(TEXT), IF_SET),
    FIELD("proof", proof, AS(TEXT), IF_SET));
#undef OWNER

#define OWNER HandedFile
static const RecordType source_type = RECORD_TYPE(
    FIELD("path", path, AS(TEXT), REQUIRED),
    FIELD("text", text, AS(TEXT), REQUIRED));
#undef OWNER

#define OWNER Result
static const RecordType result_type = RECORD_TYPE(
    FIELD("student", student, AS(TEXT), IF_SET),
    FIELD("lms", lms, AS(TEXT)),
    FIELD("lms_id", lms_id, AS(TEXT)),
    FIELD("lms_file", lms_file, AS(TEXT), IF_SET),
    FIELD("stem", stem, AS(TEXT)),
    FIELD("error", error, AS(TEXT), IF_SET),
    FIELD("score", score, AS(POINTS), .applies = is_scored),
    FIELD("max_score", max_score, AS(POINTS), .applies = is_scored),
    FIELD("stages", stages, MANY(stage_type, stage_count), .applies = is_scored),
    FIELD("sandbox", is_isolated, AS(FLAG), .applies = is_scored_in_class),
    FIELD("submission_notes", submission_notes, AS(TEXTS), .applies = is_scored_in_class),
    FIELD("sources", sources, MANY(source_type, source_count), .applies = has_sources));
#undef OWNER
// clang-format on

bool test_passed(const TestResult *test)
{
    return !test->is_not_run && test->verdict == VERDICT_AC;
}

StageResult *result_add_stage(Result *result, const StageResult *stage)
{
    result->stages = must_resize(result->stages, result->stage_count + 1, sizeof *stage);
    StageResult *copy = memset(&result->stages[result->stage_count++], 0, sizeof *copy);
    json_t *object = record_write(&stage_type, stage, true);
    if (!record_read(&stage_type, copy, object, true))
        fatal("the result of %s is incomplete", stage->id);
    json_decref(object);
    result->score += copy->score;
    result->max_score += copy->max_score;
    return copy;
}

void stage_result_block(StageResult *stage, const char *earlier)
{
    StageResult accusations = {.mistakes = stage->mistakes,
                               .mistake_count = stage->mistake_count,
                               .suspects = stage->suspects,
                               .suspect_count = stage->suspect_count,
                               .failure = stage->failure};
    stage_result_free(&accusations);
    stage->mistakes = NULL;
    stage->suspects = NULL;
    stage->failure = NULL;
    stage->mistake_count = stage->suspect_count = 0;
    stage->status = STATUS_BLOCKED;
    stage->blocked_by = must_copy(earlier);
    stage->score = 0;
}

char *result_json(const Result *result)
{
    json_t *object = json_pack("{s:i}", "format", RESULT_FORMAT);
    json_object_update_new(object, record_write(&result_type, result, false));
    char *text = json_pretty(object);
    json_decref(object);
    return text;
}

bool result_load(const char *path, Result *result)
{
    // Only a result that says so is held to have been made without the sandbox.
    *result = (Result){.is_isolated = true};
    json_t *object = is_file(path) ? json_load_file(path, 0, NULL) : NULL;
    bool is_whole = json_number(object, "format") == RESULT_FORMAT &&
                    record_read(&result_type, result, object, false);
    json_decref(object);
    if (!is_whole)
        result_free(result);
    return is_whole;
}

char *stage_result_pack(const StageResult *stage)
{
    json_t *object = record_write(&stage_type, stage, true);
    char *text = json_pretty(object);
    json_decref(object);
    return text;
}

bool stage_result_unpack(const char *text, StageResult *stage)
{
    *stage = (StageResult){0};
    json_t *object = text != NULL ? json_loads(text, 0, NULL) : NULL;
    bool is_whole = json_is_object(object) && record_read(&stage_type, stage, object, true);
    json_decref(object);
    if (!is_whole)
        stage_result_free(stage);
    return is_whole;
}

void stage_result_free(StageResult *stage)
{
    record_free(&stage_type, stage);
}

void result_free(Result *result)
{
    record_free(&result_type, result);
}
