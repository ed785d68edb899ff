#include "cli/folder.h"

#include "engine/course/test_folder.h"
#include "engine/exam/answers.h"
#include "stock/compare.h"

#include <stdlib.h>

enum {
    LONGEST_TIME_MS = 600 * 1000,
    LARGEST_MEMORY_MB = 65536,
    OUTPUT_MB = 16,
    VALUE_SHOWN = 200
};

static long read_limit(const char *value, const char *variable, long otherwise, long most)
{
    if (value == NULL)
        return otherwise;
    char *end = NULL;
    long limit = strtol(value, &end, 10);
    if (*end != '\0' || limit < 1 || limit > most)
        fatal("%s must be a whole number from 1 to %ld, not '%s'", variable, most,
              printable_text(value, VALUE_SHOWN));
    return limit;
}

static Stage stage_of_options(const Arguments *arguments)
{
    Stage stage = {.id = "tests", .counts_every_pass = true, .limits.output_mb = OUTPUT_MB};
    const char *comparison = argument(arguments, "compare", "tokens");
    stage.problem = stock_comparison(comparison, &stage.tolerance);
    if (stage.problem == NULL)
        fatal("COMPARE must be " STOCK_COMPARISONS ", not '%s'",
              printable_text(comparison, VALUE_SHOWN));
    stage.limits.idle_ms = stage.limits.time_ms = read_limit(
        argument(arguments, "time-ms", NULL), "TIME_MS", DEFAULT_TIME_MS, LONGEST_TIME_MS);
    stage.limits.stack_mb = stage.limits.memory_mb =
        read_limit(argument(arguments, "memory-mb", NULL), "MEMORY_MB", DEFAULT_MEMORY_MB,
                   LARGEST_MEMORY_MB);
    return stage;
}

static char *title_of(const char *path, const Stage *stage)
{
    char *folder = printable_text(path, VALUE_SHOWN);
    char *title = stage->problem == &stock_tolerance
                      ? format("Tests in %s, compared to within %g", folder, stage->tolerance)
                      : format("Tests in %s, compared %s", folder,
                               stage->problem == &stock_exact ? "exactly" : "word by word");
    free(folder);
    return title;
}

FolderStage *folder_stage_open(const Course *course, const Arguments *arguments)
{
    static const char *const dependents[] = {"compare", "reference", "time-ms", "memory-mb"};
    const char *path = argument(arguments, "tests", NULL);
    for (size_t i = 0; i < COUNT_OF(dependents); i++)
        if (path == NULL && argument(arguments, dependents[i], NULL) != NULL)
            fatal("COMPARE, REFERENCE, TIME_MS and MEMORY_MB need TESTS=folder");
    if (path == NULL)
        return NULL;
    if (argument(arguments, "stage", NULL) != NULL)
        fatal("give either STAGE or TESTS: each says which tests to use");

    FolderStage *folder = must_alloc(1, sizeof *folder);
    Stage *stage = &folder->stage;
    *stage = stage_of_options(arguments);
    const char *reference = argument(arguments, "reference", NULL);
    folder->tests = test_folder_read(path, stage, reference != NULL, &folder->notes);
    if (reference != NULL)
        answers_supply(course, stage, reference,
                       &(ToolchainOptions){.compiler = argument(arguments, "cc", NULL)},
                       &folder->tests, &folder->notes);
    stage->title = stage->unit_title = folder->title = title_of(path, stage);
    stage->points = (double)folder->tests.count;
    stage->tests = &folder->tests;
    return folder;
}

void folder_stage_free(FolderStage *folder)
{
    if (folder == NULL)
        return;
    judge_tests_free(&folder->tests);
    list_free(&folder->notes);
    free(folder->title);
    free(folder);
}
