// Printing a result: the grade at once, and what the search for suspects adds when it is done.
#include "cli/work.h"

#include "base/files.h"
#include "cli/search.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

const char *work_format(const Arguments *arguments)
{
    const char *name = argument(arguments, "format", "text");
    if (strcmp(name, "text") != 0 && strcmp(name, "json") != 0 && strcmp(name, "junit") != 0)
        fatal("FORMAT must be text, json or junit, not '%s'", name);
    return name;
}

static void save_failing_input(const StageResult *stage, const ReportSetting *setting)
{
    const JudgeTest *test = report_folder_test(stage, setting);
    char *relative =
        test == NULL || test->input_path == NULL ? report_input_path(stage, setting) : NULL;
    if (relative == NULL)
        return;
    const char *input = stage->failure->input;
    char *path = course_path(setting->course, "%s", relative);
    char *text = format("%s%s", input, ends_with(input, "\n") ? "" : "\n");
    file_write_text(path, test != NULL ? test->test.input : text);
    free(text);
    free(path);
    free(relative);
}

// Turns the text that a terminal shows into another, from the first line that differs.
static void redraw(Screen screen, const char *shown, const char *wanted)
{
    size_t same = 0;
    for (size_t i = 0; shown[i] != '\0' && shown[i] == wanted[i]; i++)
        same = shown[i] == '\n' ? i + 1 : same;
    int rows = screen_rows_taken(screen, shown + same);
    if (rows > 0)
        printf("\r\033[%dA\033[J", rows);
    fputs(wanted + same, stdout);
}

// What is in a pipe stays there, so the notes that the search adds come after it.
static void append(const Result *result, const ReportSetting *early, const List *notes,
                   size_t notes_shown, const char *whole)
{
    Page page = {0};
    for (size_t i = notes_shown; i < notes->count; i++)
        page_paragraph(&page, INDENT, notes->items[i]);
    char *opening = report_text(result, early);
    text_add(&page.text, whole + strlen(opening));
    fputs(page.text.data, stdout);
    free(page.text.data);
    free(opening);
}

static void search(const Arguments *arguments, const Course *course, const Stage *standalone,
                   StageResult *graded)
{
    search_stage(course, arguments,
                 standalone != NULL ? standalone : course_stage(course, graded->id), graded);
}

static void print_text(const Arguments *arguments, const Stage *standalone, Result *result,
                       const ReportSetting *setting)
{
    const StageResult *current = report_current_stage(result);
    if (current == NULL || current->failure == NULL || !search_is_due(arguments, current)) {
        char *text = report_text(result, setting);
        fputs(text, stdout);
        free(text);
        return;
    }
    ReportSetting early = *setting;
    early.is_early = true;
    char *opening = report_text(result, &early);
    fputs(opening, stdout);
    fflush(stdout);
    size_t notes_shown = current->notes.count;
    search(arguments, setting->course, standalone, &result->stages[current - result->stages]);
    char *whole = report_text(result, setting);
    if (setting->screen.rows > 0)
        redraw(setting->screen, opening, whole);
    else
        append(result, &early, &current->notes, notes_shown, whole);
    free(whole);
    free(opening);
}

int work_report(const Course *course, const Arguments *arguments, const Stage *standalone,
                Result *result)
{
    ReportSetting setting = {.course = course,
                             .work_label = argument(arguments, "from", "exercises"),
                             .file = argument(arguments, "file", NULL),
                             .folder = standalone != NULL ? standalone->tests : NULL,
                             .screen = screen_of_output()};
    const char *name = work_format(arguments);
    bool is_text = strcmp(name, "text") == 0, is_strict = argument_is_on(arguments, "strict");
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < result->stage_count; i++) {
        StageResult *stage = &result->stages[i];
        save_failing_input(stage, &setting);
        if (stage->status != STATUS_PASSED &&
            (is_strict || stage->status != STATUS_NOT_STARTED))
            status = EXIT_WORK_FAILS;
        if (!is_text && search_is_due(arguments, stage))
            search(arguments, course, standalone, stage);
    }
    if (is_text) {
        print_text(arguments, standalone, result, &setting);
        return status;
    }
    char *report = strcmp(name, "json") == 0 ? result_json(result) : report_junit(result);
    fputs(report, stdout);
    free(report);
    return status;
}
