#include "engine/grade.h"

#include "base/json.h"
#include "engine/diagnosis/diagnose.h"
#include "engine/diagnosis/withdraw.h"
#include "engine/exam/oversize.h"
#include "engine/exam/score.h"
#include "engine/exam/stage_tests.h"
#include "engine/locate/locate.h"
#include "engine/run/cache.h"
#include "engine/run/languages.h"

#include <stdlib.h>
#include <string.h>

// One call of grade_stages().
typedef struct {
    const Course *course;
    const GradeOptions *options;
    Toolchain toolchain;  // Found when the first started stage needs it.
    Digest setting;       // What every result depends on.
    StageResult *results; // For each stage of the course; ungraded until it is needed.
} Grading;

static JudgeTests tests_of(const Grading *grading, const Stage *stage)
{
    JudgeTests tests = stage_tests(grading->course, stage, grading->options->tools.compiler);
    if (grading->options->choose_tests != NULL)
        grading->options->choose_tests(grading->options->context, stage, &tests);
    return tests;
}

static char *fingerprint(const Snapshot *snapshot)
{
    Digest digest = {0};
    snapshot_digest(snapshot, &digest);
    return digest_hex(digest);
}

// Tells through @p is_repeatable whether another run must give the same result.
static StageResult examine(const Grading *grading, const Stage *stage, const Snapshot *snapshot,
                           bool *is_repeatable)
{
    const GradeOptions *options = grading->options;
    if (options->on_stage != NULL)
        options->on_stage(options->context, stage);
    JudgeTests tests = tests_of(grading, stage);
    Program program = program_open(&grading->toolchain, snapshot, language_of(snapshot));
    program_build(&program, 1U << BUILD_PLAIN | 1U << BUILD_SANITIZED | WANT_TESTS);
    Exam exam = exam_run(&program, stage, &tests, options->exam);
    oversize_explain(&exam);
    StageResult result = stage_result_of_exam(&exam);
    result.files = fingerprint(snapshot);
    if (!exam_passed(&exam))
        diagnose(&exam, &result);

    // Time depends on the machine's state, and a compile error on files that are not there.
    bool lost_to_clock = stage->challenge == CHALLENGE_TIME && result.score < stage->points;
    *is_repeatable = program.error_log == NULL && !exam_timed_out(&exam) && !lost_to_clock &&
                     result.tests_not_run == 0 && !snapshot_reaches_outside(snapshot);
    exam_free(&exam);
    program_close(&program);
    judge_tests_free(&tests);
    return result;
}

static void prepare(Grading *grading)
{
    if (grading->toolchain.compiler != NULL)
        return;
    grading->toolchain = toolchain_find(grading->course, &grading->options->tools);
    if (!grading->options->remember)
        return;
    // The grader holds the compiler flags, the checkers and the detectors.
    grading->setting = grading->toolchain.identity;
    digest_add_course_file(&grading->setting, grading->course, "build/grader");
    digest_add_course_file(&grading->setting, grading->course, "build/warden");
}

// A stage keeps its last result. One that a rerun might change is sealed apart from the others.
static CacheEntry result_entry(const Grading *grading, const Stage *stage,
                               const Snapshot *snapshot, bool is_repeatable)
{
    if (!grading->options->remember)
        return (CacheEntry){0};
    CacheEntry entry = {grading->toolchain.cache, "results", ".json",
                        .sources = grading->setting};
    digest_add_text(&entry.name, grading->options->work_label);
    digest_add_text(&entry.name, stage->id);
    char *manifest_entry = json_pretty(stage->entry);
    digest_add_text(&entry.sources, manifest_entry);
    free(manifest_entry);
    digest_add_stage_tests(&entry.sources, grading->course, stage,
                           grading->options->tools.compiler);
    snapshot_digest(snapshot, &entry.sources);
    digest_add(&entry.sources, &is_repeatable, sizeof is_repeatable);
    return entry;
}

static bool is_stood_in_for(const Grading *grading, const Stage *stage)
{
    const List *stand_ins = grading->options->stand_ins;
    return stand_ins != NULL && list_contains(stand_ins, stage->id);
}

static Snapshot snapshot_of(const Grading *grading, const Stage *stage)
{
    const GradeOptions *options = grading->options;
    Snapshot snapshot =
        snapshot_stage(grading->course, stage, options->work, options->work_label);
    for (size_t i = 0; i < stage->use_count; i++)
        if (is_stood_in_for(grading, stage->uses[i]))
            snapshot_stand_in(&snapshot, grading->course, stage->uses[i]);
    return snapshot;
}

static StageResult grade_alone(Grading *grading, const Stage *stage)
{
    const GradeOptions *options = grading->options;
    if (stage_is_untouched(grading->course, stage, options->work))
        return stage_result_new(stage, STATUS_NOT_STARTED);
    prepare(grading);
    Snapshot snapshot = snapshot_of(grading, stage);
    char *text = cache_read(result_entry(grading, stage, &snapshot, true), NULL);
    if (text == NULL && options->takes_any_result)
        text = cache_read(result_entry(grading, stage, &snapshot, false), NULL);
    StageResult result;
    if (!stage_result_unpack(text, &result)) {
        bool is_repeatable = false;
        result = examine(grading, stage, &snapshot, &is_repeatable);
        free(text);
        text = stage_result_pack(&result);
        cache_write(result_entry(grading, stage, &snapshot, is_repeatable), text, strlen(text));
    }
    free(text);
    snapshot_free(&snapshot);
    return result;
}

// The result belongs to the grading.
static const StageResult *grade_stage(Grading *grading, const Stage *stage)
{
    StageResult *result = &grading->results[stage - grading->course->stages];
    if (result->status != STATUS_UNGRADED)
        return result;
    *result = grade_alone(grading, stage);
    size_t doubted = grading->options->trusts_earlier ? 0 : stage->use_count;
    // The fault may be an earlier stage's.
    for (size_t i = 0; i < doubted && result->status == STATUS_FAILED; i++)
        if (!is_stood_in_for(grading, stage->uses[i]) &&
            grade_stage(grading, stage->uses[i])->status != STATUS_PASSED)
            stage_result_block(result, stage->uses[i]->id);
    return result;
}

Result grade_stages(const Course *course, Selection selection, const GradeOptions *options)
{
    Grading grading = {.course = course,
                       .options = options,
                       .results = must_alloc(course->stage_count, sizeof(StageResult))};
    Result result = {0};
    for (size_t i = 0; i < selection.count; i++)
        result_add_stage(&result, grade_stage(&grading, selection.stages[i]));
    for (size_t i = 0; i < course->stage_count; i++)
        stage_result_free(&grading.results[i]);
    free(grading.results);
    toolchain_free(&grading.toolchain);
    return result;
}

Result grade_file(const Course *course, const Stage *stage, const char *path,
                  const GradeOptions *options)
{
    Snapshot snapshot = snapshot_file(course, path);
    Grading grading = {.course = course, .options = options};
    prepare(&grading);
    bool is_repeatable = false;
    StageResult graded = examine(&grading, stage, &snapshot, &is_repeatable);
    Result result = {0};
    result_add_stage(&result, &graded);
    stage_result_free(&graded);
    toolchain_free(&grading.toolchain);
    snapshot_free(&snapshot);
    return result;
}

static CacheEntry suspects_entry(const Grading *grading, const Stage *stage,
                                 const Snapshot *snapshot, const JudgeTests *tests)
{
    if (snapshot->home != NULL || snapshot_reaches_outside(snapshot))
        return (CacheEntry){0};
    CacheEntry entry = result_entry(grading, stage, snapshot, true);
    entry.kind = "suspects";
    for (size_t i = 0; i < tests->count; i++)
        digest_add_text(&entry.sources, tests->tests[i].test.input);
    return entry;
}

// Takes over the snapshot.
static void locate_in(Grading *grading, const Stage *stage, Snapshot snapshot,
                      StageResult *result)
{
    char *files = fingerprint(&snapshot);
    if (result->suspect_count == 0 &&
        (result->files == NULL || strcmp(result->files, files) == 0)) {
        prepare(grading);
        JudgeTests tests = tests_of(grading, stage);
        CacheEntry entry = suspects_entry(grading, stage, &snapshot, &tests);
        char *text = cache_read(entry, NULL);
        StageResult known;
        if (stage_result_unpack(text, &known)) {
            result->suspects = known.suspects;
            result->suspect_count = known.suspect_count;
            known.suspects = NULL;
            known.suspect_count = 0;
            stage_result_free(&known);
        } else {
            locate(&(Patient){grading->course, &grading->toolchain, &snapshot, stage, &tests},
                   result);
            free(text);
            text = stage_result_pack(result);
            cache_write(entry, text, strlen(text));
        }
        withdraw_contradicted(stage->problem, result);
        free(text);
        judge_tests_free(&tests);
    }
    free(files);
    snapshot_free(&snapshot);
}

void locate_stages(const Course *course, Result *result, const GradeOptions *options)
{
    Grading grading = {.course = course, .options = options};
    for (size_t i = 0; i < result->stage_count; i++) {
        if (result->stages[i].status != STATUS_FAILED)
            continue;
        const Stage *stage = course_stage(course, result->stages[i].id);
        locate_in(&grading, stage, snapshot_of(&grading, stage), &result->stages[i]);
    }
    toolchain_free(&grading.toolchain);
}

void locate_file(const Course *course, const Stage *stage, const char *path, Result *result,
                 const GradeOptions *options)
{
    Grading grading = {.course = course, .options = options};
    if (result->stage_count == 1 && result->stages[0].status == STATUS_FAILED)
        locate_in(&grading, stage, snapshot_file(course, path), &result->stages[0]);
    toolchain_free(&grading.toolchain);
}
