// One failure in depth: its picture, its cause, and the command that shows it again.
#include "report/report.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOG_LINES = 16,
    TIGHT_LOG_LINES = 10,
    LOG_WIDTH = 240,
    DATA_WIDTH = 74,
    INPUT_LINES = 9,
    OUTPUT_LINES = 6,
    SHORT_INPUT = 30,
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
        input != NULL && strchr(input, '\n') == NULL && strlen(input) <= SHORT_INPUT;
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
    if (error == NULL || strstr(log, "undefined reference") != NULL ||
        strstr(log, "Undefined symbols") != NULL)
        return log;
    while (error > log && error[-1] != '\n')
        error--;
    return error;
}

static bool shows_output(const Failure *failure, const ReportSetting *setting)
{
    if (failure->output == NULL || failure->output[0] == '\0')
        return false;
    Verdict verdict = failure->verdict;
    // A usage line may be all that explains a bad ending; beside a crash site it matters less.
    if (verdict == VERDICT_RE)
        return !failure->is_sanitized && failure->picture_text == NULL &&
               (failure->crash == NULL || setting->layout < LAYOUT_TIGHT);
    if (verdict != VERDICT_WA && verdict != VERDICT_PE)
        return verdict == VERDICT_OLE;
    // A comparison's message quotes the line that differs.
    if (setting->folder != NULL)
        return setting->layout < LAYOUT_TIGHT &&
               screen_rows_taken((Screen){0}, failure->output) > 1;
    return verdict == VERDICT_PE || failure->picture_text == NULL;
}

static void add_cause(Page *page, const Failure *failure, const ReportSetting *setting)
{
    Layout layout = setting->layout;
    if (failure->log != NULL)
        page_lines(page, BLOCK_INDENT, from_first_error(failure->log),
                   layout >= LAYOUT_TIGHT ? TIGHT_LOG_LINES : LOG_LINES, LOG_WIDTH);
    else
        page_paragraph(page, INDENT, failure->message);
    if (shows_output(failure, setting)) {
        page_add(page, TONE_PLAIN, "  The program prints:\n");
        page_lines(page, BLOCK_INDENT, failure->output,
                   layout == LAYOUT_BARE    ? OUTPUT_LINES / 3
                   : layout == LAYOUT_TIGHT ? OUTPUT_LINES / 2
                                            : OUTPUT_LINES,
                   DATA_WIDTH);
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

// Whether a handout lacks this lesson. An autograder has none, but its students have.
static bool is_left_out(const Course *course, const char *lesson)
{
    if (course == NULL)
        return false;
    char *folder = course_path(course, "lessons"), *path = course_path(course, "%s", lesson);
    bool left_out = is_folder(folder) && !is_file(path);
    free(path);
    free(folder);
    return left_out;
}

static void add_mistakes(Page *page, const StageResult *stage, const ReportSetting *setting)
{
    // The search may yet withdraw a name.
    size_t count = setting->is_early ? 0 : stage->mistake_count;
    Layout layout = setting->layout;
    size_t explained = layout == LAYOUT_BARE && count > 1 ? 1 : count;
    for (size_t i = 0; i < explained; i++) {
        const NamedMistake *mistake = &stage->mistakes[i];
        page_add(page, TONE_PLAIN, "%s  %s: ", layout < LAYOUT_BARE ? "\n" : "",
                 i == 0 ? "Likely mistake" : "Also");
        page_add(page, TONE_WARNING, "%s", mistake->id);
        text_add(&page->text, "\n");
        page_paragraph(page, INDENT, mistake->message);
        char *pointer = format("Read on: %s, \"%s\"", mistake->lesson, mistake->section);
        if (!is_left_out(setting->course, mistake->lesson))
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

static int line_count(const char *text)
{
    return screen_rows_taken((Screen){0}, text);
}

static void add_suspect(Page *page, const StageResult *stage, const ReportSetting *setting)
{
    if (stage->suspect_count == 0 || setting->is_early)
        return;
    text_add(&page->text, setting->layout < LAYOUT_TIGHT ? "\n" : "");
    report_add_suspect(page, stage->suspects);
}

// Whether the suspect's place and source, which cannot be broken, fit the page's width.
static bool has_room_for_suspect(Screen screen, const StageResult *stage,
                                 const ReportSetting *setting)
{
    Page trial = {.screen = screen};
    add_suspect(&trial, stage, setting);
    char *text = text_take(&trial.text);
    bool has_room = screen_rows_taken(screen, text) == line_count(text);
    free(text);
    return has_room;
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
        add_cause(&words, stage->failure, setting);
        add_mistakes(&words, stage, setting);
        bool is_all_beside = has_room_for_suspect(words.screen, stage, setting);
        Page under = {.screen = setting->screen};
        add_suspect(is_all_beside ? &words : &under, stage, setting);
        List right = list_split(words.text.data, '\n');
        for (size_t i = 0; i < left.count || i < right.count; i++) {
            text_addf(&both, "%*s%s%s", INDENT + (i < left.count ? 0 : width), "",
                      i < left.count ? left.items[i] : "",
                      i < right.count ? right.items[i] : "");
            text_end_line(&both);
        }
        text_add(&both, under.text.length > 0 ? under.text.data : "");
        free(under.text.data);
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
    add_cause(&page, failure, setting);
    add_mistakes(&page, stage, setting);
    add_suspect(&page, stage, setting);
    list_free(&lines);
    free(drawn);
    return text_take(&page.text);
}

// Of a judge test's failure and a CUnit test's, one is shown in depth. This is the other.
static void add_unit_test_aside(Page *page, const UnitTestResult *test, Layout layout)
{
    if (layout == LAYOUT_BARE)
        return;
    char *words = replace_all(test->name, "_", " ");
    text_add(&page->text, layout < LAYOUT_TIGHT ? "\n  " : "  ");
    page_add(page, TONE_BAD, "A CUnit test fails too:");
    page_add(page, TONE_STRONG, " %s", words);
    text_add(&page->text, "\n");
    if (layout < LAYOUT_TIGHT && test->message != NULL)
        page_paragraph(page, INDENT, test->message);
    free(words);
}

static void add_commands(Page *page, const StageResult *stage, const ReportSetting *setting)
{
    const Failure *failure = stage->failure;
    const UnitTestResult *unit_test = report_failed_unit_test(stage);
    if (failure->input != NULL)
        report_add_rerun(page, stage, setting);
    if (failure->kind == FAILURE_UNIT_TEST && failure->test != NULL) {
        report_add_unit_rerun(page, stage, failure->test, setting);
    } else if (failure->kind == FAILURE_TEST && unit_test != NULL) {
        add_unit_test_aside(page, unit_test, setting->layout);
        report_add_unit_rerun(page, stage, unit_test->name, setting);
    }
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
    if (!setting->is_early) {
        add_commands(page, stage, setting);
    } else if (setting->screen.rows > 0) {
        page_add(page, TONE_FAINT, "  Looking for the faulty line…");
        text_add(&page->text, "\n");
    }
    free(beside);
    free(below);
}
