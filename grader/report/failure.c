// One failure in depth: its picture, its cause, and the command that shows it again.
#include "report/report.h"

#include "base/json.h"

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

const char *verdict_in_words(const char *code)
{
    static const char *const words[] = {[VERDICT_AC] = "Accepted",
                                        [VERDICT_WA] = "Wrong answer",
                                        [VERDICT_PE] = "Wrong output format",
                                        [VERDICT_TLE] = "Time limit exceeded",
                                        [VERDICT_MLE] = "Memory limit exceeded",
                                        [VERDICT_OLE] = "Output limit exceeded",
                                        [VERDICT_RE] = "Runtime error",
                                        [VERDICT_CE] = "Compile error"};
    for (size_t verdict = 0; verdict < COUNT_OF(words); verdict++)
        if (strcmp(code, verdict_code((Verdict)verdict)) == 0)
            return words[verdict];
    return code;
}

// An input that `echo` gives back exactly, in any shell.
static bool can_be_echoed(const char *input)
{
    size_t length = strlen(input);
    return length > 0 && length <= LONGEST_ECHO && input[0] != '-' &&
           strspn(input, "0123456789 -") == length && strstr(input, "  ") == NULL;
}

char *report_input_path(const json_t *stage)
{
    const char *input = json_text(json_object_get(stage, "failure"), "input", NULL);
    if (input == NULL || can_be_echoed(input))
        return NULL;
    char *name = replace_all(json_text(stage, "id", ""), "/", "-");
    char *path = format("build/failing/%s.txt", name);
    free(name);
    return path;
}

static void add_reproduction(Page *page, const json_t *stage, const ReportSetting *setting)
{
    const json_t *failure = json_object_get(stage, "failure");
    char *path = report_input_path(stage);
    Text command = {0};
    if (path == NULL)
        text_addf(&command, "echo %s | ", json_text(failure, "input", ""));
    text_add(&command, "make -s run ");
    if (setting->file != NULL) {
        text_add(&command, "FILE=");
        text_add_shell_word(&command, setting->file);
    } else {
        text_addf(&command, "STAGE=%s", json_text(stage, "id", ""));
    }
    if (setting->file == NULL && strcmp(setting->work_label, "exercises") != 0) {
        text_add(&command, " FROM=");
        text_add_shell_word(&command, setting->work_label);
    }
    if (json_is_true(json_object_get(failure, "sanitized")))
        text_add(&command, " SANITIZE=1");
    if (path != NULL)
        text_addf(&command, " < %s", path);
    char *safe = printable(command.data, command.length, (size_t)-1);
    page_add(page, TONE_PLAIN, "  Try it:  ");
    page_add(page, TONE_COMMAND, "%s", safe);
    text_add(&page->text, "\n");
    free(safe);
    free(command.data);
    free(path);
}

static void add_failure_heading(Page *page, const json_t *failure)
{
    const char *input = json_text(failure, "input", NULL);
    text_add(&page->text, "  ");
    if (strcmp(json_text(failure, "kind", ""), "unit-test") == 0) {
        char *words = replace_all(json_text(failure, "test", ""), "_", " ");
        page_add(page, TONE_BAD, "A CUnit test fails:");
        page_add(page, TONE_STRONG, " %s", words);
        free(words);
    } else {
        page_add(page, TONE_BAD, "%s", verdict_in_words(json_text(failure, "verdict", "")));
    }
    bool is_short =
        input != NULL && strchr(input, '\n') == NULL && strlen(input) <= LONGEST_ECHO / 2;
    if (input != NULL)
        page_add(page, TONE_PLAIN, " on the smallest failing input found");
    if (is_short)
        page_add(page, TONE_STRONG, ": %s", input);
    text_add(&page->text, "\n");
    if (input != NULL && !is_short && json_object_get(failure, "picture") == NULL)
        page_lines(page, BLOCK_INDENT, input, INPUT_LINES, DATA_WIDTH);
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

static void add_cause(Page *page, const json_t *failure, Layout layout)
{
    const char *message = json_text(failure, "message", "");
    const char *output = json_text(failure, "output", "");
    const char *verdict = json_text(failure, "verdict", "");
    if (json_object_get(failure, "log") != NULL)
        page_lines(page, BLOCK_INDENT, from_first_error(json_text(failure, "log", "")),
                   layout >= LAYOUT_TIGHT ? TIGHT_LOG_LINES : LOG_LINES, LOG_WIDTH);
    else
        page_paragraph(page, INDENT, message);
    bool is_drawn = json_object_get(failure, "picture") != NULL;
    bool is_misprinted = strcmp(verdict, "PE") == 0 || strcmp(verdict, "OLE") == 0;
    bool shows_output = is_drawn ? is_misprinted && layout < LAYOUT_BARE
                                 : is_misprinted || strcmp(verdict, "WA") == 0;
    if (output[0] != '\0' && shows_output) {
        page_add(page, TONE_PLAIN, "  The program prints:\n");
        page_lines(page, BLOCK_INDENT, output,
                   layout >= LAYOUT_TIGHT ? OUTPUT_LINES / 2 : OUTPUT_LINES, DATA_WIDTH);
    }
    const json_t *crash = json_object_get(failure, "crash");
    if (crash != NULL && strstr(message, json_text(crash, "cause", "")) == NULL)
        page_paragraph(page, INDENT, json_text(crash, "cause", ""));
    if (json_number(crash, "line") > 0) {
        page_add(page, TONE_PLAIN, "  It happens at ");
        page_add(page, TONE_STRONG, "%s:%.0f", json_text(crash, "file", ""),
                 json_number(crash, "line"));
        text_add(&page->text, "\n");
    }
    if (json_object_get(crash, "calls") != NULL) {
        char *calls = format("Your calls, innermost first: %s", json_text(crash, "calls", ""));
        page_paragraph(page, INDENT, calls);
        free(calls);
    }
}

static void add_mistakes(Page *page, const json_t *mistakes, Layout layout)
{
    size_t count = json_array_size(mistakes);
    size_t explained = layout == LAYOUT_BARE && count > 1 ? 1 : count;
    for (size_t i = 0; i < explained; i++) {
        const json_t *mistake = json_array_get(mistakes, i);
        page_add(page, TONE_PLAIN, "%s  %s: ", layout < LAYOUT_BARE ? "\n" : "",
                 i == 0 ? "Likely mistake" : "Also");
        page_add(page, TONE_WARNING, "%s", json_text(mistake, "id", ""));
        text_add(&page->text, "\n");
        page_paragraph(page, INDENT, json_text(mistake, "message", ""));
        char *pointer = format("Read on: %s, \"%s\"", json_text(mistake, "lesson", ""),
                               json_text(mistake, "section", ""));
        page_paragraph(page, INDENT, pointer);
        free(pointer);
    }
    Text others = {0};
    for (size_t i = explained; i < count; i++)
        text_addf(&others, "%s%s", i == explained ? "Also: " : ", ",
                  json_text(json_array_get(mistakes, i), "id", ""));
    if (others.length > 0)
        page_paragraph(page, INDENT, others.data);
    free(others.data);
}

// How many of a picture's lines are drawn. Those after its last box character are its caption.
static size_t drawn_lines(const List *picture)
{
    static const char box_character_start[] = "\xE2\x94";
    size_t count = picture->count;
    while (count > 0 && strstr(picture->items[count - 1], box_character_start) == NULL)
        count--;
    return count > 0 ? count : picture->count;
}

// Appends the picture's first `count` lines, each padded to `width`, with `words` beside them.
static void add_columns(Page *page, const List *picture, size_t count, int width,
                        const char *words)
{
    List beside = list_split(words, '\n');
    for (size_t i = 0; i < count || i < beside.count; i++) {
        const char *left = i < count ? picture->items[i] : "";
        const char *right = i < beside.count ? beside.items[i] : "";
        text_repeat(&page->text, " ", *left != '\0' || *right != '\0' ? INDENT : 0);
        page_picture_line(page, left);
        text_repeat(&page->text, " ",
                    *right != '\0' ? width - display_width(left, strlen(left)) : 0);
        text_addf(&page->text, "%s\n", right);
    }
    list_free(&beside);
}

// Null when the picture leaves too little room.
static char *side_by_side(const json_t *stage, const List *picture,
                          const ReportSetting *setting)
{
    size_t count = drawn_lines(picture);
    int width = 0;
    for (size_t i = 0; i < count; i++) {
        int line = display_width(picture->items[i], strlen(picture->items[i]));
        width = line > width ? line : width;
    }
    Page page = {.screen = setting->screen}, words = page;
    words.screen.columns -= INDENT + width;
    if (count == 0 || words.screen.columns < NARROWEST_PROSE)
        return NULL;
    for (size_t i = count; i < picture->count; i++)
        page_paragraph(&words, INDENT, picture->items[i] + strspn(picture->items[i], " "));
    text_add(&words.text, count < picture->count && setting->layout < LAYOUT_BARE ? "\n" : "");
    add_cause(&words, json_object_get(stage, "failure"), setting->layout);
    add_mistakes(&words, json_object_get(stage, "mistakes"), setting->layout);
    add_columns(&page, picture, count, width, words.text.data);
    free(words.text.data);
    return text_take(&page.text);
}

static char *stacked(const json_t *stage, const List *picture, const ReportSetting *setting)
{
    Page page = {.screen = setting->screen};
    const char *gap = picture->count > 0 && setting->layout < LAYOUT_TIGHT ? "\n" : "";
    text_add(&page.text, gap);
    for (size_t i = 0; i < picture->count; i++) {
        text_repeat(&page.text, " ", picture->items[i][0] != '\0' ? BLOCK_INDENT : 0);
        page_picture_line(&page, picture->items[i]);
        text_add(&page.text, "\n");
    }
    text_add(&page.text, gap);
    add_cause(&page, json_object_get(stage, "failure"), setting->layout);
    add_mistakes(&page, json_object_get(stage, "mistakes"), setting->layout);
    return text_take(&page.text);
}

static int line_count(const char *text)
{
    return screen_rows_taken((Screen){0}, text);
}

void report_add_failure(Page *page, const json_t *stage, const ReportSetting *setting)
{
    const json_t *failure = json_object_get(stage, "failure");
    List picture = list_split(json_text(failure, "picture", ""), '\n');
    bool is_tight = setting->layout >= LAYOUT_TIGHT;
    char *below = stacked(stage, &picture, setting);
    char *beside = is_tight ? side_by_side(stage, &picture, setting) : NULL;
    text_add(&page->text, is_tight ? "" : "\n");
    add_failure_heading(page, failure);
    text_add(&page->text,
             beside != NULL && line_count(beside) < line_count(below) ? beside : below);
    if (json_object_get(failure, "input") != NULL)
        add_reproduction(page, stage, setting);
    free(beside);
    free(below);
    list_free(&picture);
}
