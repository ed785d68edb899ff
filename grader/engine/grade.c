#include "engine/grade.h"

#include "base/json.h"
#include "engine/diagnosis/diagnose.h"
#include "engine/exam/score.h"

#include <stdlib.h>

// One call of grade_stages().
typedef struct {
    const Course *course;
    const GradeOptions *options;
    Toolchain toolchain; // Found when the first started stage needs it.
    Digest setting;      // What every result depends on.
    json_t *results;     // By id, for the stages that others use.
} Grading;

// Tells through @p is_repeatable whether another run must give the same result.
static json_t *examine(const Grading *grading, const Stage *stage, const Snapshot *snapshot,
                       bool *is_repeatable)
{
    const GradeOptions *options = grading->options;
    if (options->on_stage != NULL)
        options->on_stage(options->context, stage);
    JudgeTests tests = judge_tests_load(grading->course, stage);
    if (options->choose_tests != NULL)
        options->choose_tests(options->context, stage, &tests);
    Program program = program_open(&grading->toolchain, snapshot);
    program_build(&program, 1U << BUILD_PLAIN | 1U << BUILD_SANITIZED | WANT_TESTS);
    Exam exam = exam_run(&program, stage, &tests, options);
    json_t *result = stage_result_of_exam(&exam);
    if (!exam_passed(&exam))
        diagnose(&exam, result);

    // Time depends on the machine's state, and a compile error on files that are not there.
    bool lost_to_clock =
        stage->challenge == CHALLENGE_TIME && json_number(result, "score") < stage->points;
    *is_repeatable = program.error_log == NULL && !exam_timed_out(&exam) && !lost_to_clock;
    exam_free(&exam);
    program_close(&program);
    judge_tests_free(&tests);
    return result;
}

static void prepare(Grading *grading)
{
    if (grading->toolchain.compiler != NULL)
        return;
    grading->toolchain = toolchain_find(grading->course, grading->options);
    if (!grading->options->remember)
        return;
    // The grader holds the compiler flags, the checkers and the detectors.
    grading->setting = grading->toolchain.identity;
    digest_add_course_file(&grading->setting, grading->course, "build/grader");
    digest_add_course_file(&grading->setting, grading->course, "build/warden");
    digest_add_text(&grading->setting, grading->options->work_label);
}

// Null when the result must not be remembered.
static char *cache_path(const Grading *grading, const Stage *stage, const Snapshot *snapshot)
{
    if (!grading->options->remember || snapshot->complaint != NULL ||
        snapshot_reaches_outside(snapshot))
        return NULL;
    Digest digest = grading->setting;
    char *entry = json_pretty(stage->entry);
    digest_add_text(&digest, entry);
    digest_add_course_file(&digest, grading->course, stage->cases);
    snapshot_digest(snapshot, OWNER_STUDENT, &digest);
    char *key = digest_hex(digest);
    char *path = format("%s/results/%s.json", grading->toolchain.cache, key);
    free(key);
    free(entry);
    return path;
}

static json_t *grade_alone(Grading *grading, const Stage *stage)
{
    if (stage_is_untouched(grading->course, stage, grading->options->work))
        return stage_result_new(stage, "not-started");
    prepare(grading);
    Snapshot snapshot = snapshot_stage(grading->course, stage, grading->options);
    char *path = cache_path(grading, stage, &snapshot);
    json_t *result = path != NULL ? json_load_file(path, 0, NULL) : NULL;
    if (json_object_get(result, "status") == NULL) {
        json_decref(result);
        bool is_repeatable = false;
        result = examine(grading, stage, &snapshot, &is_repeatable);
        if (path != NULL && is_repeatable)
            json_save(path, result);
    }
    free(path);
    snapshot_free(&snapshot);
    return result;
}

// The result belongs to the grading.
static json_t *grade_stage(Grading *grading, const Stage *stage)
{
    json_t *result = json_object_get(grading->results, stage->id);
    if (result != NULL)
        return result;
    result = grade_alone(grading, stage);
    size_t suspects = grading->options->trusts_earlier ? 0 : stage->use_count;
    for (size_t i = 0; i < suspects && stage_result_is(result, "failed"); i++) {
        if (stage_result_is(grade_stage(grading, stage->uses[i]), "passed"))
            continue;
        // The fault may be the earlier stage's, so this one is accused of nothing.
        json_object_set_new(result, "status", json_string("blocked"));
        json_object_set_new(result, "blocked_by", json_string(stage->uses[i]->id));
        json_object_set_new(result, "score", json_integer(0));
        json_object_set_new(result, "mistakes", json_array());
        json_object_del(result, "failure");
    }
    json_object_set_new(grading->results, stage->id, result);
    return result;
}

json_t *grade_stages(const Course *course, Selection selection, const GradeOptions *options)
{
    Grading grading = {.course = course, .options = options, .results = json_object()};
    json_t *stages = json_array();
    for (size_t i = 0; i < selection.count; i++)
        json_array_append(stages, grade_stage(&grading, selection.stages[i]));
    json_decref(grading.results);
    toolchain_free(&grading.toolchain);
    return result_of_stages(stages);
}

json_t *grade_file(const Course *course, const Stage *stage, const char *path,
                   const GradeOptions *options)
{
    Snapshot snapshot = snapshot_file(path);
    Grading grading = {.course = course, .options = options};
    prepare(&grading);
    bool is_repeatable = false;
    json_t *result =
        result_of_stages(json_pack("[o]", examine(&grading, stage, &snapshot, &is_repeatable)));
    toolchain_free(&grading.toolchain);
    snapshot_free(&snapshot);
    return result;
}
