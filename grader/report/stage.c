// One stage in depth, for a terminal.
#include "report/report.h"

#include "engine/json.h"
#include "report/page.h"

#include <stdlib.h>
#include <string.h>

enum {
    INDENT = 2,
    BLOCK_INDENT = 4,
    WARNINGS_SHOWN = 3,
    LOG_LINES = 16,
    LOG_WIDTH = 240,
    DATA_WIDTH = 74,
    INPUT_LINES = 9,
    OUTPUT_LINES = 6,
    LONGEST_ECHO = 60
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

static void add_challenge_test(Page *page, const json_t *test)
{
    if (json_object_get(test, "share") == NULL)
        return;
    if (json_object_get(test, "length") != NULL)
        page_add(page, TONE_PLAIN, "   length %g, best known %g", json_number(test, "length"),
                 json_number(test, "best"));
    else
        page_add(page, TONE_PLAIN, "   goal %g ms", json_number(test, "best"));
    double share = json_number(test, "share");
    page_add(page, share < 1 ? TONE_WARNING : TONE_PLAIN, ", earns %.0f%%", 100 * share);
}

static void add_tests(Page *page, const json_t *stage)
{
    const json_t *tests = json_object_get(stage, "tests");
    size_t count = json_array_size(tests), columns = 3;
    double slowest = 0;
    for (size_t i = 0; i < count; i++)
        if (json_object_get(json_array_get(tests, i), "share") != NULL)
            columns = 1;
    size_t rows = (count + columns - 1) / columns;
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = row; i < count; i += rows) {
            const json_t *test = json_array_get(tests, i);
            const char *verdict = json_text(test, "verdict", "");
            double time_ms = json_number(test, "time_ms");
            slowest = time_ms > slowest ? time_ms : slowest;
            page_add(page, TONE_PLAIN, "  %s ", json_text(test, "name", ""));
            page_add(page, strcmp(verdict, "AC") == 0 ? TONE_GOOD : TONE_BAD, "%-3s", verdict);
            page_add(page, TONE_FAINT, " %4.0f ms %5.1f MB", time_ms,
                     json_number(test, "memory_kb") / 1024);
            add_challenge_test(page, test);
            text_add(&page->text, i + rows < count ? " " : "\n");
        }
    }
    if (json_number(stage, "target_ms") > 0 && json_object_get(stage, "failure") == NULL)
        page_add(page, TONE_PLAIN,
                 "  The slowest test takes %.0f ms. The target, not graded, is %.0f ms.\n",
                 slowest, json_number(stage, "target_ms"));
}

static void add_unit_tests(Page *page, const json_t *stage)
{
    const json_t *tests = json_object_get(stage, "unit_tests");
    if (json_array_size(tests) == 0)
        return;
    size_t passed = 0;
    page_add(page, TONE_PLAIN, "  CUnit ");
    for (size_t i = 0; i < json_array_size(tests); i++) {
        bool passes = json_is_true(json_object_get(json_array_get(tests, i), "passed"));
        page_add(page, passes ? TONE_GOOD : TONE_BAD, "%s", passes ? "✓" : "✗");
        passed += passes;
    }
    page_add(page, TONE_PLAIN, " %zu of %zu pass\n", passed, json_array_size(tests));
}

static void add_remarks(Page *page, const json_t *stage)
{
    const json_t *warnings = json_object_get(stage, "warnings");
    const json_t *notes = json_object_get(stage, "notes");
    size_t count = json_array_size(warnings);
    if (count > 0)
        page_add(page, TONE_WARNING,
                 "\n  The compiler has %zu warning%s. Warnings cost nothing, but often point "
                 "at a bug.\n",
                 count, plural(count));
    for (size_t i = 0; i < count && i < WARNINGS_SHOWN; i++)
        page_paragraph(page, BLOCK_INDENT, json_string_value(json_array_get(warnings, i)));
    for (size_t i = 0; i < json_array_size(notes); i++) {
        text_add(&page->text, "\n");
        page_paragraph(page, INDENT, json_string_value(json_array_get(notes, i)));
    }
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

static void add_failure(Page *page, const json_t *failure)
{
    const char *message = json_text(failure, "message", "");
    const char *picture = json_text(failure, "picture", NULL);
    const char *output = json_text(failure, "output", "");
    const char *verdict = json_text(failure, "verdict", "");
    text_add(&page->text, "\n");
    add_failure_heading(page, failure);
    if (picture != NULL) {
        text_add(&page->text, "\n");
        page_picture(page, BLOCK_INDENT, picture);
        text_add(&page->text, "\n");
    }
    if (json_object_get(failure, "log") != NULL)
        page_lines(page, BLOCK_INDENT, from_first_error(json_text(failure, "log", "")),
                   LOG_LINES, LOG_WIDTH);
    else
        page_paragraph(page, INDENT, message);
    bool is_wrong = strcmp(verdict, "WA") == 0 && picture == NULL;
    if (output[0] != '\0' &&
        (is_wrong || strcmp(verdict, "PE") == 0 || strcmp(verdict, "OLE") == 0)) {
        page_add(page, TONE_PLAIN, "  The program prints:\n");
        page_lines(page, BLOCK_INDENT, output, OUTPUT_LINES, DATA_WIDTH);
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
}

static void add_mistakes(Page *page, const json_t *mistakes)
{
    for (size_t i = 0; i < json_array_size(mistakes); i++) {
        const json_t *mistake = json_array_get(mistakes, i);
        page_add(page, TONE_PLAIN, "\n  %s: ", i == 0 ? "Likely mistake" : "Also");
        page_add(page, TONE_WARNING, "%s", json_text(mistake, "id", ""));
        text_add(&page->text, "\n");
        page_paragraph(page, INDENT, json_text(mistake, "message", ""));
        page_add(page, TONE_PLAIN, "  Read on: %s, \"%s\"\n", json_text(mistake, "lesson", ""),
                 json_text(mistake, "section", ""));
    }
}

char *report_stage_text(const json_t *stage, const ReportSetting *setting)
{
    Page page = {.color = setting->color};
    const json_t *failure = json_object_get(stage, "failure");
    if (strcmp(json_text(failure, "kind", ""), "compile") != 0) {
        add_tests(&page, stage);
        add_unit_tests(&page, stage);
    }
    add_remarks(&page, stage);
    if (failure != NULL)
        add_failure(&page, failure);
    add_mistakes(&page, json_object_get(stage, "mistakes"));
    if (json_object_get(failure, "input") != NULL)
        add_reproduction(&page, stage, setting);
    return text_take(&page.text);
}
