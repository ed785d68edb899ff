// One stage in depth, for a terminal: its tests and remarks, and then its failure.
#include "report/report.h"

#include <math.h>
#include <string.h>

enum {
    WARNINGS_SHOWN = 3,
    ROW_WIDTH = 80,
    // A test's entry in the table, without its name.
    ENTRY_WIDTH = 24,
    MOST_COLUMNS = 3,
    // More would not fit one row.
    MOST_MARKS = 48
};

static void add_challenge_test(Page *page, const TestResult *test, const Stage *listed)
{
    if (test->length > 0)
        page_add(page, TONE_PLAIN, "   length %ld, best known %g", test->length, test->best);
    else if (isfinite(stage_best_tier(listed)))
        page_add(page, TONE_PLAIN, "   goal %.0f ms",
                 floor(stage_best_tier(listed) * test->best));
    page_add(page, test->share < 1 ? TONE_WARNING : TONE_PLAIN, ", earns %.0f%%",
             100 * test->share);
}

static int name_width(const TestResult *test)
{
    return display_width(test->name, strlen(test->name));
}

static void add_tests(Page *page, const StageResult *stage, const Course *course)
{
    int widest = 0;
    for (size_t i = 0; i < stage->test_count; i++)
        widest = name_width(&stage->tests[i]) > widest ? name_width(&stage->tests[i]) : widest;
    size_t count = stage->test_count, columns = MOST_COLUMNS;
    while (columns > 1 && (int)columns * (ENTRY_WIDTH + widest) > ROW_WIDTH)
        columns--;
    long slowest = 0;
    for (size_t i = 0; i < count; i++)
        if (stage->tests[i].best > 0)
            columns = 1;
    size_t rows = (count + columns - 1) / columns;
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = row; i < count; i += rows) {
            const TestResult *test = &stage->tests[i];
            slowest = test->time_ms > slowest ? test->time_ms : slowest;
            page_add(page, TONE_PLAIN, "  %s%*s ", test->name, widest - name_width(test), "");
            if (test->is_not_run)
                page_add(page, TONE_FAINT, "·  ");
            else
                page_add(page, test_passed(test) ? TONE_GOOD : TONE_BAD, "%-3s",
                         verdict_code(test->verdict));
            if (!test->is_not_run && test->memory_kb > 0)
                page_add(page, TONE_FAINT, " %4ld ms %5.1f MB", test->time_ms,
                         (double)test->memory_kb / 1024);
            else
                page_add(page, TONE_FAINT, " %16s", test->is_not_run ? "not run" : "");
            if (test->best > 0)
                add_challenge_test(page, test, course_stage(course, stage->id));
            text_add(&page->text, i + rows < count ? " " : "\n");
        }
    }
    if (stage->target_ms > 0 && stage->failure == NULL)
        page_add(page, TONE_PLAIN,
                 "  The slowest test takes %ld ms. The target, not graded, is %ld ms.\n",
                 slowest, stage->target_ms);
}

size_t report_tests_passed(const StageResult *stage)
{
    size_t passed = 0;
    for (size_t i = 0; i < stage->test_count; i++)
        passed += test_passed(&stage->tests[i]);
    return passed;
}

size_t report_unit_tests_passed(const StageResult *stage)
{
    size_t passed = 0;
    for (size_t i = 0; i < stage->unit_test_count; i++)
        passed += stage->unit_tests[i].passed;
    return passed;
}

const UnitTestResult *report_failed_unit_test(const StageResult *stage)
{
    for (size_t i = 0; i < stage->unit_test_count; i++)
        if (!stage->unit_tests[i].passed && !stage->unit_tests[i].is_not_run)
            return &stage->unit_tests[i];
    return NULL;
}

// One mark for each CUnit test, or for each judge test.
static void add_marks(Page *page, const StageResult *stage, bool of_cunit)
{
    size_t count = of_cunit ? stage->unit_test_count : stage->test_count, passed = 0, left = 0;
    if (count == 0)
        return;
    page_add(page, TONE_PLAIN, "  %s ", of_cunit ? "CUnit" : "Judge");
    for (size_t i = 0; i < count; i++) {
        bool passes = of_cunit ? stage->unit_tests[i].passed : test_passed(&stage->tests[i]);
        bool is_not_run =
            of_cunit ? stage->unit_tests[i].is_not_run : stage->tests[i].is_not_run;
        if (is_not_run)
            page_add(page, TONE_FAINT, "·");
        else
            page_add(page, passes ? TONE_GOOD : TONE_BAD, "%s", passes ? "✓" : "✗");
        passed += passes;
        left += is_not_run;
    }
    if (left > 0)
        page_add(page, TONE_PLAIN, " %zu pass, %zu not run", passed, left);
    else
        page_add(page, TONE_PLAIN, " %zu of %zu pass", passed, count);
}

// A folder may have hundreds of tests, so each verdict gets one row, with the names that fit.
static void add_verdict_rows(Page *page, const StageResult *stage)
{
    for (Verdict verdict = VERDICT_WA; verdict < VERDICT_CE; verdict++) {
        size_t count = 0, named = 0;
        int width = 0;
        for (const TestResult *test = stage->tests; test < stage->tests + stage->test_count;
             test++) {
            if (test->is_not_run || test->verdict != verdict)
                continue;
            width += name_width(test) + (int)strlen(", ");
            if (count++ == 0)
                page_add(page, TONE_BAD, "  %-4s", verdict_code(verdict));
            if (count == 1 || width <= ROW_WIDTH - ENTRY_WIDTH)
                page_add(page, TONE_PLAIN, "%s%s", named++ > 0 ? ", " : "", test->name);
        }
        if (named < count)
            page_add(page, TONE_PLAIN, " and %zu more", count - named);
        text_add(&page->text, count > 0 ? "\n" : "");
    }
}

static void add_results(Page *page, const StageResult *stage, const ReportSetting *setting)
{
    Layout layout = setting->layout;
    bool are_many = stage->test_count > MOST_MARKS && stage->unit_test_count == 0;
    if ((setting->folder != NULL || are_many) && layout != LAYOUT_FULL) {
        add_verdict_rows(page, stage);
        return;
    }
    // Of a stage that passes, the times and lengths are all that there is to show.
    bool has_table = layout == LAYOUT_FULL || stage->failure == NULL;
    if (has_table)
        add_tests(page, stage, setting->course);
    else
        add_marks(page, stage, false);
    add_marks(page, stage, true);
    text_add(&page->text, !has_table || stage->unit_test_count > 0 ? "\n" : "");
}

static void add_remarks(Page *page, const StageResult *stage, Layout layout)
{
    size_t count = stage->warnings.count;
    bool is_tight = layout >= LAYOUT_TIGHT;
    if (count > 0 && !is_tight)
        page_add(page, TONE_WARNING,
                 "\n  The compiler has %zu warning%s. Warnings cost nothing, but often point "
                 "at a bug.\n",
                 count, plural(count));
    for (size_t i = 0; i < count && i < (is_tight ? 1 : WARNINGS_SHOWN); i++)
        page_paragraph(page, is_tight ? INDENT : BLOCK_INDENT, stage->warnings.items[i]);
    for (size_t i = 0; i < stage->notes.count; i++) {
        text_add(&page->text, is_tight ? "" : "\n");
        page_paragraph(page, INDENT, stage->notes.items[i]);
    }
}

char *report_stage_text(const StageResult *stage, const ReportSetting *setting)
{
    Page page = {.screen = setting->screen};
    const Failure *failure = stage->failure;
    bool is_bare = setting->layout == LAYOUT_BARE && failure != NULL;
    if (!is_bare && (failure == NULL || failure->kind != FAILURE_COMPILE))
        add_results(&page, stage, setting);
    if (!is_bare)
        add_remarks(&page, stage, setting->layout);
    else if (stage->lacks_sanitizers)
        page_add(&page, TONE_WARNING,
                 "  Memory errors are not looked for: no sanitizers here.\n");
    if (failure != NULL)
        report_add_failure(&page, stage, setting);
    return text_take(&page.text);
}
