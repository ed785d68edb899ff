#include "base/files.h"
#include "class/html.h"
#include "class/pages.h"
#include "class/result.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

static void add_sentences(Text *page, const json_t *sentences)
{
    for (size_t i = 0; i < json_array_size(sentences); i++)
        if (json_is_string(json_array_get(sentences, i)))
            html(page, "<p>%s</p>\n", json_string_value(json_array_get(sentences, i)));
}

static void add_listing(Text *page, const char *heading, const char *text)
{
    if (text[0] != '\0')
        html(page, "<div><h4>%s</h4><pre>\n%s</pre></div>\n", heading, text);
}

static void add_mistakes(Text *page, const json_t *mistakes)
{
    for (size_t i = 0; i < json_array_size(mistakes); i++) {
        const json_t *mistake = json_array_get(mistakes, i);
        html(page, "<div class=\"callout\"><p><strong>%s: %s.</strong> %s</p>\n",
             i == 0 ? "Likely cause" : "Also", text_at(mistake, "id"),
             text_at(mistake, "message"));
        html(page, "<p>Read “%s” in <code>%s</code>.</p></div>\n", text_at(mistake, "section"),
             text_at(mistake, "lesson"));
    }
}

static void add_failure(Text *page, const json_t *failure)
{
    const char *kind = text_at(failure, "kind");
    char *test = replace_all(text_at(failure, "test"), "_", " ");
    if (strcmp(kind, "compile") == 0)
        html(page, "<h3>It does not compile</h3>\n");
    else if (strcmp(kind, "unit-test") == 0)
        html(page, "<h3>A CUnit test fails: %s</h3>\n", test);
    else
        html(page, "<h3>%s</h3>\n", verdict_in_words(text_at(failure, "verdict")));
    free(test);
    html(page, "<p>%s</p>\n", text_at(failure, "message"));
    const json_t *crash = json_object_get(failure, "crash");
    if (strstr(text_at(failure, "message"), text_at(crash, "cause")) == NULL)
        html(page, "<p>%s</p>\n", text_at(crash, "cause"));
    if (json_number(crash, "line") > 0)
        html(page, "<p>It happens in <code>%s</code>, line %g.</p>\n", text_at(crash, "file"),
             json_number(crash, "line"));
    if (json_object_get(crash, "calls") != NULL)
        html(page, "<p>Your calls, innermost first: %s</p>\n", text_at(crash, "calls"));

    // The grader drew this document, and escaped all of the student's text in it.
    const char *picture = strstr(text_at(failure, "picture_svg"), "<svg");
    html(page, "<div class=\"beside\">\n");
    if (picture != NULL)
        text_addf(page, "<div>%s</div>\n", picture);
    html(page, "<div>\n");
    add_listing(page, "Input", text_at(failure, "input"));
    add_listing(page, "Your output", text_at(failure, "output"));
    add_listing(page, "Messages", text_at(failure, "log"));
    html(page, "</div></div>\n");
}

// In a challenge, a passed test may earn only a part of its points.
static void add_share(Text *page, const json_t *test)
{
    if (json_object_get(test, "share") == NULL)
        return;
    if (json_object_get(test, "length") != NULL)
        html(page, "Length %g, against the best known %g", json_number(test, "length"),
             json_number(test, "best"));
    else
        html(page, "Against the best known %g ms", json_number(test, "best"));
    html(page, ": earns %g%%", 100 * json_number(test, "share"));
}

static void add_tests(Text *page, const json_t *graded)
{
    const json_t *tests = json_object_get(graded, "tests");
    const json_t *unit_tests = json_object_get(graded, "unit_tests");
    Text rows = {0};
    size_t passed = 0;
    for (size_t i = 0; i < json_array_size(unit_tests); i++) {
        const json_t *test = json_array_get(unit_tests, i);
        bool is_passed = json_is_true(json_object_get(test, "passed"));
        const char *word = is_passed ? "passed" : "failed";
        char *name = replace_all(text_at(test, "name"), "_", " ");
        html(&rows,
             "<tr><td>%s</td><td><span class=\"tag %s\">%s</span></td><td></td><td></td>"
             "<td>%s</td></tr>\n",
             name, word, word, text_at(test, "message"));
        free(name);
        passed += is_passed;
    }
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        bool is_passed = strcmp(text_at(test, "verdict"), "AC") == 0;
        html(&rows,
             "<tr><td>%s</td><td><span class=\"tag %s\">%s</span></td>"
             "<td class=\"number\">%g ms</td><td class=\"number\">%g KB</td><td>%s",
             text_at(test, "name"), is_passed ? "passed" : "failed", text_at(test, "verdict"),
             json_number(test, "time_ms"), json_number(test, "memory_kb"),
             text_at(test, "message"));
        add_share(&rows, test);
        html(&rows, "</td></tr>\n");
        passed += is_passed;
    }
    if (rows.data == NULL)
        return;
    html(page, "<details><summary>%zu of %zu tests pass</summary>\n", passed,
         json_array_size(tests) + json_array_size(unit_tests));
    text_addf(page, "<div class=\"wide\"><table>\n%s</table></div></details>\n", rows.data);
    free(rows.data);
}

static void add_warnings(Text *page, const json_t *warnings)
{
    if (json_array_size(warnings) == 0)
        return;
    html(page, "<details><summary>Warnings, which cost nothing</summary><pre>\n");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        if (json_is_string(json_array_get(warnings, i)))
            html(page, "%s\n", json_string_value(json_array_get(warnings, i)));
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
    if (!grade->has_proof)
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
    return grade->standing != STANDING_UNGRADED &&
           (grade->standing != STANDING_NOT_STARTED || grade->has_proof || grade->is_marked);
}

static void add_stage(Text *page, const Gradebook *book, const Row *row, const json_t *graded)
{
    const Stage *stage = course_stage(book->course, text_at(graded, "id"));
    const Grade *grade = gradebook_grade(book, row, stage);
    if (!has_section(grade))
        return;
    const char *standing = standing_name(grade->standing);
    html(page, "<h2 id=\"%s\">%s</h2>\n", stage->id, stage->title);
    html(page, "<p><span class=\"tag %s\">%s</span> <code>%s</code>: %g of %g from tests</p>\n",
         standing, standing, stage->id, grade->score, json_number(graded, "max_score"));
    if (text_at(graded, "blocked_by")[0] != '\0')
        html(page, "<p>This stage builds on <code>%s</code>, which must work first.</p>\n",
             text_at(graded, "blocked_by"));
    add_mistakes(page, json_object_get(graded, "mistakes"));
    if (json_is_object(json_object_get(graded, "failure")))
        add_failure(page, json_object_get(graded, "failure"));
    add_sentences(page, json_object_get(graded, "notes"));
    add_tests(page, graded);
    add_warnings(page, json_object_get(graded, "warnings"));
    if (stage->written_file != NULL)
        add_proof(page, book->course, stage, grade, text_at(graded, "proof"));
}

static void add_summary(Text *page, const Gradebook *book, const Row *row)
{
    html(page, "<p class=\"lead\">%g of %g points</p>\n", gradebook_points(book, row, NULL),
         gradebook_worth(book, NULL));
    const json_t *notes = json_object_get(row->header, "submission_notes");
    if (json_array_size(notes) > 0) {
        html(page, "<div class=\"callout\"><h3>About the files that you handed in</h3>\n");
        add_sentences(page, notes);
        html(page, "</div>\n");
    }
    html(page, "<div class=\"wide\"><table>\n");
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        const Grade *grade = gradebook_grade(book, row, stage);
        const char *standing = standing_name(grade->standing);
        if (has_section(grade))
            html(page, "<tr><td><a href=\"#%s\">%s</a></td>", stage->id, stage->id);
        else
            html(page, "<tr><td>%s</td>", stage->id);
        html(page,
             "<td>%s</td>"
             "<td><span class=\"tag %s\">%s</span></td><td class=\"number\">%g of %g</td>"
             "<td class=\"quiet\">%s</td></tr>\n",
             stage->title, standing, standing, gradebook_points(book, row, stage),
             gradebook_worth(book, stage),
             grade->has_proof && !grade->is_marked ? "proof not marked yet" : "");
    }
    html(page, "</table></div>\n");
}

void feedback_page_write(const Gradebook *book, const Row *row, const char *folder)
{
    Text page = {0};
    html_begin(&page, book->course, row->student);
    if (json_object_get(row->header, "error") != NULL)
        html(&page, "<p class=\"lead\">This work has not been graded yet: the grader failed. "
                    "That says nothing about the work.</p>\n");
    else
        add_summary(&page, book, row);
    json_t *result = result_read(row->path);
    const json_t *stages = json_object_get(result, "stages");
    for (size_t i = 0; i < json_array_size(stages); i++)
        add_stage(&page, book, row, json_array_get(stages, i));
    json_decref(result);
    char *path = format("%s/" FEEDBACK_FOLDER "/%s.html", folder, text_at(row->header, "stem"));
    html_finish(&page, path);
    free(path);
}
