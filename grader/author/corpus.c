// Grades programs whose mistakes are known, and counts what the grader says of them.
#include "author/edit.h"
#include "base/files.h"
#include "base/parallel.h"
#include "cli/subcommand.h"
#include "engine/grade.h"
#include "engine/run/languages.h"
#include "engine/run/scratch.h"
#include "warden/platform.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    NAMED_RIGHTLY,
    NAMED_WRONGLY,
    LEFT_UNNAMED,
    WRONG_PASSED,
    CORRECT_PASSED,
    CORRECT_ACCUSED,
    SKIPPED,
    OUTCOME_COUNT
} Reading;

typedef struct {
    const Course *course;
    const char *stage; // Null when each program's folder tells.
    List paths;
    Reading *readings;
    bool *is_as_labelled;
} Survey;

static const Stage *stage_of(const Survey *survey, const char *path)
{
    if (survey->stage != NULL)
        return course_stage(survey->course, survey->stage);
    for (size_t i = 0; i < survey->course->stage_count; i++) {
        const Stage *stage = &survey->course->stages[i];
        char *folder = format("%s/corpus/%s/", stage->unit, path_name(stage->id));
        bool is_inside = strstr(path, folder) != NULL;
        free(folder);
        if (is_inside)
            return stage;
    }
    fatal("%s is in no stage's corpus; give --stage", path);
}

// It has no stage when the program's language is not installed.
static Result grade_program(const Course *course, const Stage *stage, const char *path)
{
    char *parent = course_path(course, "build/scratch"), *work = scratch_make(parent);
    char *folder = NULL;
    for (size_t i = 0; i <= stage->use_count; i++) {
        const char *id = i < stage->use_count ? stage->uses[i]->id : stage->id;
        char *solution = course_path(course, "solutions/%s", id);
        free(folder);
        folder = format("%s/%s", work, id);
        tree_copy(solution, folder);
        free(solution);
    }
    char *standalone = edit_apply(stage, path, folder);
    GradeOptions options = {
        .work = work, .work_label = "exercises", .tools.workers = 1, .trusts_earlier = true};
    Result result = {0};
    if (standalone == NULL)
        result = grade_stages(course, (Selection){&stage, 1}, &options);
    else if (language_is_ready(standalone))
        result = grade_file(course, stage, standalone, &options);
    free(standalone);
    free(folder);
    scratch_remove(work);
    free(parent);
    return result;
}

// A label is one id, or several joined by plus signs, of which any may come first.
static Reading read_result(const List *label, const StageResult *result)
{
    if (result == NULL)
        return SKIPPED;
    const char *first = result->mistake_count > 0 ? result->mistakes[0].id : NULL;
    bool passed = result->status == STATUS_PASSED;
    if (list_contains(label, "correct"))
        return passed ? CORRECT_PASSED : CORRECT_ACCUSED;
    if (passed)
        return WRONG_PASSED;
    if (first == NULL)
        return LEFT_UNNAMED;
    return list_contains(label, first) ? NAMED_RIGHTLY : NAMED_WRONGLY;
}

static void survey_one(void *context, size_t index)
{
    Survey *survey = context;
    const char *path = survey->paths.items[index], *name = path_name(path);
    Result graded = grade_program(survey->course, stage_of(survey, path), path);
    const StageResult *result = graded.stages;
    char *prefix = format("%.*s", (int)strcspn(name, "."), name);
    List label = list_split(prefix, '+');
    Reading reading = survey->readings[index] = read_result(&label, result);
    const Failure *failure = result != NULL ? result->failure : NULL;
    bool compiles = failure == NULL || failure->kind != FAILURE_COMPILE;
    survey->is_as_labelled[index] =
        reading == NAMED_RIGHTLY || reading == CORRECT_PASSED || reading == SKIPPED ||
        (reading == LEFT_UNNAMED && list_contains(&label, "unnamed") && compiles);

    Text said = {0};
    text_add(&said,
             result != NULL ? status_name(result->status) : "its language is not installed");
    for (size_t i = 0; result != NULL && i < result->mistake_count; i++)
        text_addf(&said, " %s", result->mistakes[i].id);
    if (!survey->is_as_labelled[index] && failure != NULL)
        text_addf(&said, " (%.400s)", failure->log != NULL ? failure->log : failure->message);
    size_t root_length =
        starts_with(path, survey->course->root) ? strlen(survey->course->root) + 1 : 0;
    printf("%s %s: %s\n",
           reading == SKIPPED              ? "skip"
           : survey->is_as_labelled[index] ? "ok"
                                           : "FAIL",
           path + root_length, said.data);
    fflush(stdout);
    free(said.data);
    list_free(&label);
    free(prefix);
    result_free(&graded);
}

static void add_programs(List *paths, const char *path)
{
    if (is_file(path))
        list_add(paths, path);
    List files = tree_list(path);
    for (size_t i = 0; i < files.count; i++)
        if (path_name(files.items[i])[0] != '.')
            list_addf(paths, "%s%s%s", path, ends_with(path, "/") ? "" : "/", files.items[i]);
    list_free(&files);
}

static void add_corpora(Survey *survey)
{
    Selection selection = course_select(survey->course, survey->stage);
    for (size_t i = 0; i < selection.count; i++) {
        const Stage *stage = selection.stages[i];
        char *folder = course_path(survey->course, "grader/%s/corpus/%s", stage->unit,
                                   path_name(stage->id));
        add_programs(&survey->paths, folder);
        free(folder);
    }
    free(selection.stages);
    survey->stage = NULL;
}

static int corpus(const Course *course, const Arguments *arguments)
{
    Survey survey = {.course = course, .stage = argument(arguments, "stage", NULL)};
    for (size_t i = 0; i < arguments->words.count; i++)
        add_programs(&survey.paths, arguments->words.items[i]);
    if (arguments->words.count == 0)
        add_corpora(&survey);
    size_t count = survey.paths.count;
    if (count == 0)
        fatal("there is no program there");
    survey.readings = must_alloc(count, sizeof *survey.readings);
    survey.is_as_labelled = must_alloc(count, sizeof *survey.is_as_labelled);
    parallel_for(count, platform_core_count(), survey_one, &survey);

    int totals[OUTCOME_COUNT] = {0}, status = EXIT_SUCCESS;
    for (size_t i = 0; i < count; i++) {
        totals[survey.readings[i]]++;
        status = survey.is_as_labelled[i] ? status : EXIT_WORK_FAILS;
    }
    printf("Wrong programs: %d named rightly, %d named wrongly, %d unnamed, %d passed.\n"
           "Correct programs: %d passed, %d accused.\n",
           totals[NAMED_RIGHTLY], totals[NAMED_WRONGLY], totals[LEFT_UNNAMED],
           totals[WRONG_PASSED], totals[CORRECT_PASSED], totals[CORRECT_ACCUSED]);
    free(survey.is_as_labelled);
    free(survey.readings);
    list_free(&survey.paths);
    return status;
}

const Subcommand corpus_subcommand = {
    .name = "corpus",
    .summary = "Grade programs whose file names say what is wrong with them.",
    .words = "[FILE_OR_FOLDER...]",
    .options = OPTIONS(
        {"stage", "ID", "their stage; with no files, the stages whose corpus to grade"}),
    .run = corpus};
