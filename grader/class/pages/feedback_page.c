#include "base/files.h"
#include "class/pages/html.h"
#include "class/pages/pages.h"
#include "class/result.h"
#include "class/suspects.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

static void add_sentences(Text *page, const List *sentences)
{
    for (size_t i = 0; i < sentences->count; i++)
        html(page, "<p>%s</p>\n", sentences->items[i]);
}

static void add_listing(Text *page, const char *heading, const char *text)
{
    if (text != NULL && text[0] != '\0')
        html(page, "<div><h4>%s</h4><pre>\n%s</pre></div>\n", heading, text);
}

static void add_mistakes(Text *page, const StageResult *graded)
{
    for (size_t i = 0; i < graded->mistake_count; i++) {
        const NamedMistake *mistake = &graded->mistakes[i];
        html(page, "<div class=\"callout\"><p><strong>%s: %s.</strong> %s</p>\n",
             i == 0 ? "Likely cause" : "Also", mistake->id, mistake->message);
        html(page, "<p>Read “%s” in <code>%s</code>.</p></div>\n", mistake->section,
             mistake->lesson);
    }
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
    html(page, "<p>%s</p>\n", failure->message);
    const CrashSite *crash = failure->crash;
    if (crash != NULL && strstr(failure->message, crash->cause) == NULL)
        html(page, "<p>%s</p>\n", crash->cause);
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
        text_addf(page, "<div>%s</div>\n", picture);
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

static void add_tests(Text *page, const StageResult *graded)
{
    Text rows = {0};
    for (size_t i = 0; i < graded->unit_test_count; i++) {
        const UnitTestResult *test = &graded->unit_tests[i];
        const char *word = test->passed ? "passed" : "failed";
        char *name = replace_all(test->name, "_", " ");
        html(&rows,
             "<tr><td>%s</td><td><span class=\"tag %s\">%s</span></td><td></td><td></td>"
             "<td>%s</td></tr>\n",
             name, word, word, test->message != NULL ? test->message : "");
        free(name);
    }
    for (size_t i = 0; i < graded->test_count; i++) {
        const TestResult *test = &graded->tests[i];
        html(&rows,
             "<tr><td>%s</td><td><span class=\"tag %s\">%s</span></td>"
             "<td class=\"number\">%g ms</td><td class=\"number\">%g KB</td><td>%s",
             test->name, test_passed(test) ? "passed" : "failed", verdict_code(test->verdict),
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

static void add_proof(Text *page, const Course *course, const Stage *stage, const Grade *grade,
                      const char *proof)
{
    if (grade->is_marked)
        html(page, "<h3>Written proof: %g of %g</h3>\n", grade->mark, stage->written_points);
    else
        html(page, "<h3>Written proof: %s</h3>\n",
             grade->has_proof ? "not marked yet" : "not handed in");
    if (grade->comment != NULL)
        html(page, "<div class=\"callout\"><p>%s</p></div>\n", grade->comment);
    if (proof == NULL)
        return;
    char *path = course_path(course, "exercises/%s/%s", stage->id, stage->rubric_file);
    char *rubric = file_must_read(path, NULL);
    html(page, "<div class=\"beside\">\n<div><h4>%s</h4><div class=\"proof\">\n",
         stage->written_file);
    html_add_markdown(page, proof);
    html(page, "</div></div>\n<div><h4>Rubric</h4>\n");
    html_add_markdown(page, rubric);
    html(page, "</div>\n</div>\n");
    free(rubric);
    free(path);
}

static bool has_section(const Grade *grade)
{
    return grade->status != STATUS_UNGRADED &&
           (grade->status != STATUS_NOT_STARTED || grade->has_proof || grade->is_marked);
}

static void add_stage(Text *page, const Gradebook *book, const Row *row,
                      const StageResult *graded)
{
    const Stage *stage = course_stage(book->course, graded->id);
    const Grade *grade = gradebook_grade(book, row, stage);
    if (!has_section(grade))
        return;
    const char *status = status_name(grade->status);
    html(page, "<h2 id=\"%s\">%s</h2>\n", stage->id, stage->title);
    html(page, "<p><span class=\"tag %s\">%s</span> <code>%s</code>: %g of %g from tests</p>\n",
         status, status, stage->id, grade->score, graded->max_score);
    if (graded->blocked_by != NULL)
        html(page, "<p>This stage builds on <code>%s</code>, which must work first.</p>\n",
             graded->blocked_by);
    add_mistakes(page, graded);
    suspects_add_first(page, graded);
    if (graded->failure != NULL)
        add_failure(page, graded->failure);
    add_sentences(page, &graded->notes);
    add_tests(page, graded);
    add_warnings(page, &graded->warnings);
    if (stage->written_file != NULL)
        add_proof(page, book->course, stage, grade, graded->proof);
}

static void add_summary(Text *page, const Gradebook *book, const Row *row)
{
    html(page, "<p class=\"lead\">%g of %g points</p>\n", gradebook_points(book, row, NULL),
         gradebook_worth(book, NULL));
    const List *notes = &row->header.submission_notes;
    if (notes->count > 0) {
        html(page, "<div class=\"callout\"><h3>About the files that you handed in</h3>\n");
        add_sentences(page, notes);
        html(page, "</div>\n");
    }
    html(page, "<div class=\"wide\"><table>\n");
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        const Grade *grade = gradebook_grade(book, row, stage);
        const char *status = status_name(grade->status);
        if (has_section(grade))
            html(page, "<tr><td><a href=\"#%s\">%s</a></td>", stage->id, stage->id);
        else
            html(page, "<tr><td>%s</td>", stage->id);
        html(page,
             "<td>%s</td>"
             "<td><span class=\"tag %s\">%s</span></td><td class=\"number\">%g of %g</td>"
             "<td class=\"quiet\">%s</td></tr>\n",
             stage->title, status, status, gradebook_points(book, row, stage),
             gradebook_worth(book, stage),
             grade->has_proof && !grade->is_marked ? "proof not marked yet" : "");
    }
    html(page, "</table></div>\n");
}

void feedback_page_write(const Gradebook *book, const Row *row, const char *folder)
{
    Text page = {0};
    html_begin(&page, book->course, row->student);
    if (row->header.error != NULL)
        html(&page, "<p class=\"lead\">This work has not been graded yet: the grader failed. "
                    "That says nothing about the work.</p>\n");
    else
        add_summary(&page, book, row);
    Result result = result_read(row->path);
    for (size_t i = 0; i < result.stage_count; i++)
        add_stage(&page, book, row, &result.stages[i]);
    result_free(&result);
    char *path = format("%s/" FEEDBACK_FOLDER "/%s.html", folder, row->header.stem);
    html_finish(&page, path);
    free(path);
}
