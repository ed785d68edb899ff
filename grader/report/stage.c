// One stage in depth, for a terminal: its tests and remarks, and then its failure.
#include "report/report.h"

#include "base/json.h"

#include <stdlib.h>
#include <string.h>

enum {
    WARNINGS_SHOWN = 3
};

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
            double memory_mb = json_number(test, "memory_kb") / 1024;
            if (memory_mb > 0)
                page_add(page, TONE_FAINT, " %4.0f ms %5.1f MB", time_ms, memory_mb);
            else
                page_add(page, TONE_FAINT, " %16s", "not run");
            add_challenge_test(page, test);
            text_add(&page->text, i + rows < count ? " " : "\n");
        }
    }
    if (json_number(stage, "target_ms") > 0 && json_object_get(stage, "failure") == NULL)
        page_add(page, TONE_PLAIN,
                 "  The slowest test takes %.0f ms. The target, not graded, is %.0f ms.\n",
                 slowest, json_number(stage, "target_ms"));
}

static bool test_passes(const json_t *test)
{
    return json_is_true(json_object_get(test, "passed")) ||
           strcmp(json_text(test, "verdict", ""), "AC") == 0;
}

size_t report_count_passed(const json_t *tests)
{
    size_t passed = 0;
    for (size_t i = 0; i < json_array_size(tests); i++)
        passed += test_passes(json_array_get(tests, i));
    return passed;
}

// One mark for each test.
static void add_marks(Page *page, const char *title, const json_t *tests)
{
    if (json_array_size(tests) == 0)
        return;
    page_add(page, TONE_PLAIN, "  %s ", title);
    for (size_t i = 0; i < json_array_size(tests); i++) {
        bool passes = test_passes(json_array_get(tests, i));
        page_add(page, passes ? TONE_GOOD : TONE_BAD, "%s", passes ? "✓" : "✗");
    }
    page_add(page, TONE_PLAIN, " %zu of %zu pass", report_count_passed(tests),
             json_array_size(tests));
}

static void add_results(Page *page, const json_t *stage, Layout layout)
{
    const json_t *unit_tests = json_object_get(stage, "unit_tests");
    // Of a stage that passes, the times and lengths are all that there is to show.
    bool has_table = layout == LAYOUT_FULL || json_object_get(stage, "failure") == NULL;
    if (has_table)
        add_tests(page, stage);
    else
        add_marks(page, "Judge", json_object_get(stage, "tests"));
    add_marks(page, "CUnit", unit_tests);
    text_add(&page->text, !has_table || json_array_size(unit_tests) > 0 ? "\n" : "");
}

static void add_remarks(Page *page, const json_t *stage, Layout layout)
{
    const json_t *warnings = json_object_get(stage, "warnings");
    const json_t *notes = json_object_get(stage, "notes");
    size_t count = json_array_size(warnings);
    bool is_tight = layout >= LAYOUT_TIGHT;
    if (count > 0 && !is_tight)
        page_add(page, TONE_WARNING,
                 "\n  The compiler has %zu warning%s. Warnings cost nothing, but often point "
                 "at a bug.\n",
                 count, plural(count));
    for (size_t i = 0; i < count && i < (is_tight ? 1 : WARNINGS_SHOWN); i++)
        page_paragraph(page, is_tight ? INDENT : BLOCK_INDENT,
                       json_string_value(json_array_get(warnings, i)));
    for (size_t i = 0; i < json_array_size(notes); i++) {
        text_add(&page->text, is_tight ? "" : "\n");
        page_paragraph(page, INDENT, json_string_value(json_array_get(notes, i)));
    }
}

char *report_stage_text(const json_t *stage, const ReportSetting *setting)
{
    Page page = {.screen = setting->screen};
    const json_t *failure = json_object_get(stage, "failure");
    bool is_bare = setting->layout == LAYOUT_BARE && failure != NULL;
    if (!is_bare && strcmp(json_text(failure, "kind", ""), "compile") != 0)
        add_results(&page, stage, setting->layout);
    if (!is_bare)
        add_remarks(&page, stage, setting->layout);
    if (failure != NULL)
        report_add_failure(&page, stage, setting);
    return text_take(&page.text);
}
