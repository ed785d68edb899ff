// Where a report sends the student: to a line, to a command that fails again, and to hints.
#include "report/report.h"

#include "engine/course/ladders.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_ECHO = 60,
    SOURCE_WIDTH = 64
};

// An input that `echo` gives back exactly, in any shell.
static bool can_be_echoed(const char *input)
{
    size_t length = strlen(input);
    return length > 0 && length <= LONGEST_ECHO && input[0] != '-' &&
           strspn(input, "0123456789 -") == length && strstr(input, "  ") == NULL;
}

const JudgeTest *report_folder_test(const StageResult *stage, const ReportSetting *setting)
{
    const char *name = stage->failure != NULL ? stage->failure->test : NULL;
    for (size_t i = 0; name != NULL && setting->folder != NULL && i < setting->folder->count;
         i++)
        if (strcmp(setting->folder->tests[i].name, name) == 0)
            return &setting->folder->tests[i];
    return NULL;
}

char *report_input_path(const StageResult *stage, const ReportSetting *setting)
{
    const JudgeTest *test = report_folder_test(stage, setting);
    if (test != NULL && test->input_path != NULL)
        return must_copy(test->input_path);
    const char *input = stage->failure != NULL ? stage->failure->input : NULL;
    if (input == NULL || (test == NULL && can_be_echoed(input)))
        return NULL;
    char *name = replace_all(stage->id, "/", "-");
    char *path = format("build/failing/%s.txt", name);
    free(name);
    return path;
}

void report_add_origin(Text *command, const ReportSetting *setting)
{
    if (setting->file == NULL && strcmp(setting->work_label, "exercises") != 0) {
        text_add(command, " FROM=");
        text_add_shell_word(command, setting->work_label);
    }
}

// The variables that say whose program it is. @p id_length may cut the stage's id short.
static void add_program(Text *command, const StageResult *stage, size_t id_length,
                        const ReportSetting *setting)
{
    if (setting->file != NULL) {
        text_add(command, "FILE=");
        text_add_shell_word(command, setting->file);
        return;
    }
    text_addf(command, "STAGE=%.*s", (int)id_length, stage->id);
    report_add_origin(command, setting);
}

// Takes over the command.
static void add_command(Page *page, const char *label, Text *command)
{
    char *safe = printable(command->data, command->length, (size_t)-1);
    page_add(page, TONE_PLAIN, "  %-8s ", label);
    page_add(page, TONE_COMMAND, "%s", safe);
    free(safe);
    free(text_take(command));
}

void report_add_rerun(Page *page, const StageResult *stage, const ReportSetting *setting)
{
    const Failure *failure = stage->failure;
    char *path = report_input_path(stage, setting);
    Text command = {0};
    if (path == NULL)
        text_addf(&command, "echo %s | ", failure->input);
    text_add(&command, "make -s run ");
    add_program(&command, stage, strlen(stage->id), setting);
    if (failure->is_sanitized)
        text_add(&command, " SANITIZE=1");
    if (path != NULL) {
        text_add(&command, " < ");
        text_add_shell_word(&command, path);
    }
    add_command(page, "Try it:", &command);
    text_add(&page->text, "\n");
    free(path);
}

static void add_ladder(Page *page, const StageResult *stage, const char *test,
                       const ReportSetting *setting)
{
    const Stage *listed = course_stage(setting->course, stage->id);
    if (!stage_has_hints(setting->course, listed))
        return;
    Ladders ladders = ladders_read(setting->course, listed);
    const Ladder *ladder = ladder_of_test(&ladders, test);
    Text command = {0};
    text_add(&command, "make hint ");
    add_program(&command, stage, stage_short_id_length(stage->id), setting);
    if (ladder != NULL)
        text_addf(&command, " LADDER=%s", ladder_key(&ladders, ladder).text);
    add_command(page, "Read on:", &command);
    // As a comment, the title may be copied with the command.
    if (ladder != NULL && ladder->title[0] != '\0') {
        char *title = replace_all(ladder->title, "`", "");
        page_add(page, TONE_FAINT, "  # %s", title);
        free(title);
    }
    text_add(&page->text, "\n");
    ladders_free(&ladders);
}

void report_add_unit_rerun(Page *page, const StageResult *stage, const char *test,
                           const ReportSetting *setting)
{
    Text command = {0};
    text_add(&command, "make -s run ");
    add_program(&command, stage, stage_short_id_length(stage->id), setting);
    text_addf(&command, " TEST=%s", test);
    // Beside another failure on a small screen, this one row has to do.
    bool is_brief = stage->failure->kind != FAILURE_UNIT_TEST && setting->layout == LAYOUT_BARE;
    add_command(page, is_brief ? "CUnit fails:" : "Try it:", &command);
    text_add(&page->text, "\n");
    if (!is_brief || stage->mistake_count == 0)
        add_ladder(page, stage, test, setting);
}

const char *suspect_opening(const Suspect *suspect)
{
    return suspect->is_sure ? "The fault is at" : "The fault may be at";
}

char *suspect_reason(const Suspect *suspect)
{
    char *sentence =
        format("%s%s", suspect->reason, ends_with(suspect->reason, ".") ? "" : ".");
    if (sentence[0] >= 'a' && sentence[0] <= 'z')
        sentence[0] = (char)(sentence[0] - 'a' + 'A');
    return sentence;
}

static void add_source(Page *page, long line, const char *source)
{
    char *spaced = replace_all(source, "\t", " ");
    char *shown = printable(spaced, strcspn(spaced, "\n"), SOURCE_WIDTH);
    page_add(page, TONE_FAINT, "%*s%ld │ ", BLOCK_INDENT, "", line);
    page_add(page, TONE_PLAIN, "%s\n", shown);
    free(shown);
    free(spaced);
}

void report_add_suspect(Page *page, const Suspect *suspect)
{
    page_add(page, TONE_PLAIN, "  %s ", suspect_opening(suspect));
    page_add(page, TONE_STRONG, "%s:%ld", suspect->file, suspect->line);
    text_add(&page->text, "\n");
    add_source(page, suspect->line, suspect->source);
    char *reason = suspect_reason(suspect);
    page_paragraph(page, INDENT, reason);
    free(reason);
}
