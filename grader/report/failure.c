// One failure in depth: its picture, its cause, and the command that shows it again.
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOG_LINES = 16,
    TIGHT_LOG_LINES = 10,
    LOG_WIDTH = 240,
    DATA_WIDTH = 74,
    INPUT_LINES = 9,
    OUTPUT_LINES = 6,
    LONGEST_ECHO = 60,
    NARROWEST_PROSE = 32
};

const char *verdict_in_words(Verdict verdict)
{
    static const char *const words[] = {[VERDICT_AC] = "Accepted",
                                        [VERDICT_WA] = "Wrong answer",
                                        [VERDICT_PE] = "Wrong output format",
                                        [VERDICT_TLE] = "Time limit exceeded",
                                        [VERDICT_MLE] = "Memory limit exceeded",
                                        [VERDICT_OLE] = "Output limit exceeded",
                                        [VERDICT_RE] = "Runtime error",
                                        [VERDICT_CE] = "Compile error"};
    return verdict < COUNT_OF(words) ? words[verdict] : verdict_code(verdict);
}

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

static void add_reproduction(Page *page, const StageResult *stage, const ReportSetting *setting)
{
    const Failure *failure = stage->failure;
    char *path = report_input_path(stage, setting);
    Text command = {0};
    if (path == NULL)
        text_addf(&command, "echo %s | ", failure->input);
    text_add(&command, "make -s run ");
    if (setting->file != NULL) {
        text_add(&command, "FILE=");
        text_add_shell_word(&command, setting->file);
    } else {
        text_addf(&command, "STAGE=%s", stage->id);
    }
    if (setting->file == NULL && strcmp(setting->work_label, "exercises") != 0) {
        text_add(&command, " FROM=");
        text_add_shell_word(&command, setting->work_label);
    }
    if (failure->is_sanitized)
        text_add(&command, " SANITIZE=1");
    if (path != NULL) {
        text_add(&command, " < ");
        text_add_shell_word(&command, path);
    }
    char *safe = printable(command.data, command.length, (size_t)-1);
    page_add(page, TONE_PLAIN, "  Try it:  ");
    page_add(page, TONE_COMMAND, "%s", safe);
    text_add(&page->text, "\n");
    free(safe);
    free(command.data);
    free(path);
}

static void add_failure_heading(Page *page, const Failure *failure,
                                const ReportSetting *setting)
{
    const char *input = failure->input;
    text_add(&page->text, "  ");
    if (failure->kind == FAILURE_UNIT_TEST && failure->test != NULL) {
        char *words = replace_all(failure->test, "_", " ");
        page_add(page, TONE_BAD, "A CUnit test fails:");
        page_add(page, TONE_STRONG, " %s", words);
        free(words);
    } else {
        page_add(page, TONE_BAD, "%s", verdict_in_words(failure->verdict));
    }
    bool is_short =
        input != NULL && strchr(input, '\n') == NULL && strlen(input) <= LONGEST_ECHO / 2;
    if (input != NULL && setting->folder != NULL && failure->test != NULL)
        page_add(page, TONE_PLAIN, " on test %s, whose input is%s", failure->test,
                 is_short ? "" : ":");
    else if (input != NULL)
        page_add(page, TONE_PLAIN, " on the smallest failing input found");
    if (is_short)
        page_add(page, TONE_STRONG, "%s%s", input[0] != '\0' ? ": " : " empty", input);
    text_add(&page->text, "\n");
    if (input != NULL && !is_short && failure->picture_text == NULL)
        page_lines(page, BLOCK_INDENT, input,
                   setting->layout >= LAYOUT_TIGHT ? INPUT_LINES / 2 : INPUT_LINES, DATA_WIDTH);
}

// From the first error on: the warnings before it would push it off the screen.
static const char *from_first_error(const char *log)
{
    const char *error = strstr(log, "error: ");
    if (error == NULL || strstr(log, "undefined reference") != NULL)
        return log;
    while (error > log && error[-1] != '\n')
        error--;
    return error;
}

static void add_cause(Page *page, const Failure *failure, Layout layout)
{
    if (failure->log != NULL)
        page_lines(page, BLOCK_INDENT, from_first_error(failure->log),
                   layout >= LAYOUT_TIGHT ? TIGHT_LOG_LINES : LOG_LINES, LOG_WIDTH);
    else
        page_paragraph(page, INDENT, failure->message);
    bool is_misprinted = failure->verdict == VERDICT_PE || failure->verdict == VERDICT_OLE;
    bool shows_output = failure->picture_text != NULL
                            ? is_misprinted && layout < LAYOUT_BARE
                            : is_misprinted || failure->verdict == VERDICT_WA;
    if (shows_output && failure->output != NULL && failure->output[0] != '\0') {
        page_add(page, TONE_PLAIN, "  The program prints:\n");
        page_lines(page, BLOCK_INDENT, failure->output,
                   layout >= LAYOUT_TIGHT ? OUTPUT_LINES / 2 : OUTPUT_LINES, DATA_WIDTH);
    }
    const CrashSite *crash = failure->crash;
    if (crash == NULL)
        return;
    if (strstr(failure->message, crash->cause) == NULL)
        page_paragraph(page, INDENT, crash->cause);
    if (crash->line > 0) {
        page_add(page, TONE_PLAIN, "  It happens at ");
        page_add(page, TONE_STRONG, "%s:%ld", crash->file, crash->line);
        text_add(&page->text, "\n");
    }
    if (crash->calls != NULL) {
        char *calls = format("Your calls, innermost first: %s", crash->calls);
        page_paragraph(page, INDENT, calls);
        free(calls);
    }
}

static void add_mistakes(Page *page, const StageResult *stage, Layout layout)
{
    size_t count = stage->mistake_count;
    size_t explained = layout == LAYOUT_BARE && count > 1 ? 1 : count;
    for (size_t i = 0; i < explained; i++) {
        const NamedMistake *mistake = &stage->mistakes[i];
        page_add(page, TONE_PLAIN, "%s  %s: ", layout < LAYOUT_BARE ? "\n" : "",
                 i == 0 ? "Likely mistake" : "Also");
        page_add(page, TONE_WARNING, "%s", mistake->id);
        text_add(&page->text, "\n");
        page_paragraph(page, INDENT, mistake->message);
        char *pointer = format("Read on: %s, \"%s\"", mistake->lesson, mistake->section);
        page_paragraph(page, INDENT, pointer);
        free(pointer);
    }
    Text others = {0};
    for (size_t i = explained; i < count; i++)
        text_addf(&others, "%s%s", i == explained ? "Also: " : ", ", stage->mistakes[i].id);
    if (others.length > 0)
        page_paragraph(page, INDENT, others.data);
    free(others.data);
}

// The picture with its legend and the words beside it. Null when it leaves too little room.
static char *side_by_side(const StageResult *stage, const ReportSetting *setting)
{
    const Picture *picture = stage->failure->picture;
    int width = 0;
    List left = picture_lines(picture, setting->screen.color, &width);
    Page words = {.screen = setting->screen};
    words.screen.columns -= INDENT + width;
    Text both = {0};
    if (words.screen.columns >= NARROWEST_PROSE) {
        if (picture->legend != NULL) {
            page_paragraph(&words, INDENT, picture->legend);
            text_add(&words.text, setting->layout < LAYOUT_BARE ? "\n" : "");
        }
        add_cause(&words, stage->failure, setting->layout);
        add_mistakes(&words, stage, setting->layout);
        List right = list_split(words.text.data, '\n');
        for (size_t i = 0; i < left.count || i < right.count; i++) {
            text_addf(&both, "%*s%s%s", INDENT + (i < left.count ? 0 : width), "",
                      i < left.count ? left.items[i] : "",
                      i < right.count ? right.items[i] : "");
            text_end_line(&both);
        }
        list_free(&right);
    }
    free(words.text.data);
    list_free(&left);
    return both.data;
}

static char *stacked(const StageResult *stage, const ReportSetting *setting)
{
    const Failure *failure = stage->failure;
    // A result that was read from a report has its picture only as text.
    char *drawn = failure->picture != NULL
                      ? picture_text(failure->picture, setting->screen.color)
                      : must_copy(failure->picture_text != NULL ? failure->picture_text : "");
    List lines = list_split(drawn, '\n');
    Page page = {.screen = setting->screen};
    const char *gap = lines.count > 0 && setting->layout < LAYOUT_TIGHT ? "\n" : "";
    text_add(&page.text, gap);
    for (size_t i = 0; i < lines.count; i++) {
        text_addf(&page.text, "%*s%s", BLOCK_INDENT, "", lines.items[i]);
        text_end_line(&page.text);
    }
    text_add(&page.text, gap);
    add_cause(&page, failure, setting->layout);
    add_mistakes(&page, stage, setting->layout);
    list_free(&lines);
    free(drawn);
    return text_take(&page.text);
}

static int line_count(const char *text)
{
    return screen_rows_taken((Screen){0}, text);
}

void report_add_failure(Page *page, const StageResult *stage, const ReportSetting *setting)
{
    const Failure *failure = stage->failure;
    bool is_tight = setting->layout >= LAYOUT_TIGHT;
    char *below = stacked(stage, setting);
    char *beside = is_tight && failure->picture != NULL ? side_by_side(stage, setting) : NULL;
    text_add(&page->text, is_tight ? "" : "\n");
    add_failure_heading(page, failure, setting);
    text_add(&page->text,
             beside != NULL && line_count(beside) < line_count(below) ? beside : below);
    if (failure->input != NULL)
        add_reproduction(page, stage, setting);
    free(beside);
    free(below);
}
