#include "class/pages/findings.h"

#include "class/pages/html.h"
#include "class/pages/parts.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LISTING = 32 << 10 // An input may have megabytes, and the page is sent by mail.
};

static void add_listing(Text *page, const char *heading, const char *text)
{
    if (text == NULL || text[0] == '\0')
        return;
    char *shown = printable_text(text, LONGEST_LISTING);
    html(page, "<div><h4>%s</h4><pre>\n%s</pre></div>\n", heading, shown);
    free(shown);
}

// A mistake's words may be about another input than the one that is drawn.
static void add_mistake(Text *page, const StageResult *graded, const NamedMistake *mistake)
{
    const char *drawn = graded->failure != NULL ? graded->failure->input : NULL;
    html(page, "<div class=\"callout\"><p class=\"lines\"><strong>%s: %s.</strong> %s</p>\n",
         mistake == graded->mistakes ? "Likely cause" : "Also", mistake->id, mistake->message);
    if (drawn == NULL || strcmp(mistake->input, drawn) != 0)
        add_listing(page,
                    drawn != NULL ? "This shows on another input" : "This shows on the input",
                    mistake->input);
    html(page, "<p>Read “%s” in <code>%s</code>.</p></div>\n", mistake->section,
         mistake->lesson);
}

static void add_failure(Text *page, const Failure *failure)
{
    char *test = replace_all(failure->test != NULL ? failure->test : "", "_", " ");
    if (failure->kind == FAILURE_COMPILE)
        html(page, "<h3>It does not compile</h3>\n");
    else if (failure->kind == FAILURE_UNIT_TEST)
        html(page, "<h3>A CUnit test fails: %s</h3>\n", test);
    else
        html(page, "<h3>%s</h3>\n", verdict_in_words(failure->verdict));
    free(test);
    html(page, "<p class=\"lines\">%s</p>\n", failure->message);
    const CrashSite *crash = failure->crash;
    if (crash != NULL && strstr(failure->message, crash->cause) == NULL)
        html(page, "<p class=\"lines\">%s</p>\n", crash->cause);
    if (crash != NULL && crash->line > 0)
        html(page, "<p>It happens in <code>%s</code>, line %g.</p>\n", crash->file,
             (double)crash->line);
    if (crash != NULL && crash->calls != NULL)
        html(page, "<p>Your calls, innermost first: %s</p>\n", crash->calls);

    // The grader drew this document, and escaped all of the student's text in it.
    const char *picture =
        failure->picture_svg != NULL ? strstr(failure->picture_svg, "<svg") : NULL;
    html(page, "<div class=\"beside\">\n");
    if (picture != NULL)
        text_addf(page, "<div class=\"picture\">%s</div>\n", picture);
    html(page, "<div>\n");
    add_listing(page, "Input", failure->input);
    add_listing(page, "Your output", failure->output);
    add_listing(page, "Messages", failure->log);
    html(page, "</div></div>\n");
}

// In a challenge, a passed test may earn only a part of its points.
static void add_share(Text *page, const TestResult *test)
{
    if (test->best <= 0)
        return;
    if (test->length > 0)
        html(page, "Length %g, against the best known %g", (double)test->length, test->best);
    else
        html(page, "Against the best known %g ms", test->best);
    html(page, ": earns %g%%", 100 * test->share);
}

static void add_test(Text *rows, const char *name, bool passed, bool is_not_run,
                     const char *verdict)
{
    StageStatus status = is_not_run ? STATUS_NOT_STARTED
                         : passed   ? STATUS_PASSED
                                    : STATUS_FAILED;
    html(rows, "<tr><td>%s</td><td><span class=\"tag %s\">%s %s</span></td>", name,
         status_name(status), status_sign(status), is_not_run ? "not run" : verdict);
}

static void add_tests(Text *page, const StageResult *graded)
{
    Text rows = {0};
    for (size_t i = 0; i < graded->unit_test_count; i++) {
        const UnitTestResult *test = &graded->unit_tests[i];
        char *name = replace_all(test->name, "_", " ");
        add_test(&rows, name, test->passed, test->is_not_run,
                 test->passed ? "passed" : "failed");
        html(&rows, "<td></td><td></td><td class=\"lines words\">%s</td></tr>\n",
             test->message != NULL ? test->message : "");
        free(name);
    }
    for (size_t i = 0; i < graded->test_count; i++) {
        const TestResult *test = &graded->tests[i];
        add_test(&rows, test->name, test_passed(test), test->is_not_run,
                 verdict_code(test->verdict));
        html(&rows,
             "<td class=\"number\">%g ms</td><td class=\"number\">%g KB</td>"
             "<td class=\"lines words\">%s",
             (double)test->time_ms, (double)test->memory_kb,
             test->message != NULL ? test->message : "");
        add_share(&rows, test);
        html(&rows, "</td></tr>\n");
    }
    if (rows.data == NULL)
        return;
    html(page, "<details><summary>%zu of %zu tests pass</summary>\n",
         report_tests_passed(graded) + report_unit_tests_passed(graded),
         graded->test_count + graded->unit_test_count);
    text_addf(page, "<div class=\"wide\"><table>\n%s</table></div></details>\n", rows.data);
    free(rows.data);
}

static void add_warnings(Text *page, const List *warnings)
{
    if (warnings->count == 0)
        return;
    html(page, "<details><summary>Warnings, which cost nothing</summary><pre>\n");
    for (size_t i = 0; i < warnings->count; i++)
        html(page, "%s\n", warnings->items[i]);
    html(page, "</pre></details>\n");
}

void findings_add_failure(Text *page, const StageResult *graded)
{
    if (graded->failure != NULL)
        add_failure(page, graded->failure);
    for (size_t i = 0; i < graded->mistake_count; i++)
        add_mistake(page, graded, &graded->mistakes[i]);
}

void findings_add_tests(Text *page, const StageResult *graded)
{
    for (size_t i = 0; i < graded->notes.count; i++)
        html(page, "<p class=\"lines\">%s</p>\n", graded->notes.items[i]);
    add_tests(page, graded);
    add_warnings(page, &graded->warnings);
}
