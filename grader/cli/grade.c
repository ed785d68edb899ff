// The subcommands that give verdicts.
#include "cli/work.h"

#include "base/files.h"
#include "cli/folder.h"
#include "engine/exam/verdict.h"

#include <stdlib.h>
#include <string.h>

#define FORMAT_OPTION                                                                          \
    {                                                                                          \
        "format", "NAME", "text, json or junit"                                                \
    }
#define STRICT_OPTION                                                                          \
    {                                                                                          \
        "strict", NULL, "exit with 1 unless every stage is passed"                             \
    }

static int grade(const Course *course, const Arguments *arguments)
{
    work_format(arguments);
    Selection selection = course_select(course, argument(arguments, "stage", NULL));
    GradeOptions options = work_options(course, arguments);
    Result result = grade_stages(course, selection, &options);
    work_free(&options);
    int status = work_report(course, arguments, NULL, &result);
    result_free(&result);
    free(selection.stages);
    return status;
}

const Subcommand grade_subcommand = {
    .name = "grade",
    .summary = "Grade the exercises.",
    .options =
        OPTIONS({"stage", "IDS", "stages or units, parted by commas; all if not given"},
                FROM_OPTION, FORMAT_OPTION, STRICT_OPTION, LOCATE_OPTION, COMPILER_OPTION),
    .run = grade};

static int judge(const Course *course, const Arguments *arguments)
{
    work_format(arguments);
    const char *file = argument(arguments, "file", NULL);
    if (file == NULL)
        fatal("say which program to judge, as in: make judge FILE=main.c");
    FolderStage *folder = folder_stage_open(course, arguments);
    const Stage *stage =
        folder != NULL ? &folder->stage : work_standalone_stage(course, arguments);
    GradeOptions options = work_options(course, arguments);
    Result result = grade_file(course, stage, file, &options);
    work_free(&options);
    if (folder != NULL)
        list_extend(&result.stages->notes, &folder->notes);
    int status = work_report(course, arguments, stage, &result);
    result_free(&result);
    folder_stage_free(folder);
    return status;
}

const Subcommand judge_subcommand = {
    .name = "judge",
    .summary = "Judge a standalone C, C++, Python or Go program.",
    .options =
        OPTIONS({"file", "PATH", "the program"},
                {"stage", "ID", "whose tests to use; the first main.c's if not given"},
                FOLDER_OPTIONS, FORMAT_OPTION, STRICT_OPTION, LOCATE_OPTION, COMPILER_OPTION),
    .run = judge};

static int check(const Course *course, const Arguments *arguments)
{
    if (arguments->words.count != 2)
        fatal("check takes an input file and an output file");
    const Stage *stage = work_standalone_stage(course, arguments);
    size_t size = 0;
    Case test = {.input = file_must_read(arguments->words.items[0], NULL)};
    char *output = file_must_read(arguments->words.items[1], &size);
    Judgement judgement = verdict_of_output(stage->problem, &test, output, size);
    if (judgement.verdict == VERDICT_BAD_INPUT)
        fatal("%s: %s", arguments->words.items[0], judgement.message);
    char *message = printable(judgement.message, strlen(judgement.message), (size_t)-1);
    printf("%s%s%s\n", verdict_code(judgement.verdict), message[0] != '\0' ? " " : "", message);
    free(message);
    free(output);
    free(test.input);
    return judgement.verdict == VERDICT_AC ? EXIT_SUCCESS : EXIT_WORK_FAILS;
}

const Subcommand check_subcommand = {
    .name = "check",
    .summary = "Check one answer to one input.",
    .words = "INPUT_FILE OUTPUT_FILE",
    .options =
        OPTIONS({"stage", "ID", "whose checker to use; the first main.c's if not given"}),
    .run = check};

static int list_stages(const Course *course, const Arguments *arguments)
{
    if (argument_is_on(arguments, "title")) {
        if (course_title(course) != NULL)
            printf("title\t%s\n", course_title(course));
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; i < course->stage_count; i++)
        if (course->stages[i].is_plain || !argument_is_on(arguments, "plain"))
            printf("%s\t%s\t%s\n", course->stages[i].id, course->stages[i].title,
                   course->stages[i].unit_title);
    return EXIT_SUCCESS;
}

const Subcommand stages_subcommand = {
    .name = "stages",
    .summary = "List each stage's id, title and unit.",
    .options = OPTIONS({"plain", NULL, "only those with a stock comparison"},
                       {"title", NULL, "print the manifest's title instead, if it has one"}),
    .run = list_stages};
