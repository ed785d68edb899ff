// A student's two pages: the one that is sent, and the instructor's view of the same.
#include "base/digest.h"
#include "base/files.h"
#include "class/pages/findings.h"
#include "class/pages/html.h"
#include "class/pages/pages.h"
#include "class/pages/parts.h"
#include "class/pages/source.h"
#include "class/result.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Gradebook *book;
    const Row *row;
    const Result *result; // Read only when the page has to be written.
    bool is_review;
    Text text;
} StudentPage;

static void add_adjustments(StudentPage *page, const Stage *stage)
{
    for (size_t i = 0; i < page->row->adjustment_count; i++) {
        const Adjustment *one = &page->row->adjustments[i];
        if (one->stage != stage)
            continue;
        html(&page->text,
             "<div class=\"callout remark\"><p class=\"lines\"><strong>From your instructor%s%s"
             "</strong>\n%s</p></div>\n",
             one->effect[0] != '\0' ? ": " : "", one->effect, one->reason);
    }
}

static void add_proof_text(StudentPage *page, const Stage *stage, const Grade *grade,
                           const char *proof)
{
    Text *text = &page->text;
    html(text, "<div class=\"beside\">\n<div><h4>%s</h4><div class=\"proof\">\n",
         grade->proof_pdf != NULL ? "Your PDF" : stage->written_file);
    html_add_markdown(text, proof);
    html(text, "</div>\n");
    if (grade->proof_pdf == NULL)
        html(text, "<details><summary>As typed</summary><pre>\n%s</pre></details>\n", proof);
    char *path =
        course_path(page->book->course, "exercises/%s/%s", stage->id, stage->rubric_file);
    char *rubric = file_must_read(path, NULL);
    html(text, "</div>\n<div><h4>Rubric</h4>\n");
    html_add_markdown(text, rubric);
    html(text, "</div>\n</div>\n");
    free(rubric);
    free(path);
}

static void add_proof(StudentPage *page, const Stage *stage, const StageResult *graded)
{
    Text *text = &page->text;
    const Grade *grade = gradebook_grade(page->book, page->row, stage);
    if (grade->is_marked)
        html(text, "<h3>Written proof: %g of %g</h3>\n", grade->mark, stage->written_points);
    else
        html(text, "<h3>Written proof: %s</h3>\n",
             grade->has_proof ? proof_wait(grade) : "not handed in");
    if (grade->comment != NULL)
        html(text, "<div class=\"callout remark\"><p class=\"lines\">%s</p></div>\n",
             grade->comment);
    if (page->is_review && grade->proof_pdf != NULL) {
        char *step = html_link_step(path_name(grade->proof_pdf));
        html(text, "<p><a href=\"../results/%s\">Open the PDF</a></p>\n", step);
        free(step);
    }
    if (graded != NULL && graded->proof != NULL)
        add_proof_text(page, stage, grade, graded->proof);
}

static bool has_section(const Gradebook *book, const Row *row, const Stage *stage)
{
    const Grade *grade = gradebook_grade(book, row, stage);
    for (size_t i = 0; i < row->adjustment_count; i++)
        if (row->adjustments[i].stage == stage)
            return true;
    return grade->status != STATUS_UNGRADED &&
           (grade->status != STATUS_NOT_STARTED || grade->has_proof || grade->is_marked ||
            grade->comment != NULL);
}

static const StageResult *result_of(const Result *result, const Stage *stage)
{
    for (size_t i = 0; i < result->stage_count; i++)
        if (strcmp(result->stages[i].id, stage->id) == 0)
            return &result->stages[i];
    return NULL;
}

static void add_stage(StudentPage *page, const Stage *stage)
{
    Text *text = &page->text;
    const Result *result = page->result;
    const Grade *grade = gradebook_grade(page->book, page->row, stage);
    html(text, "<h2 id=\"%s\">%s</h2>\n<p>", stage->id, stage->title);
    add_status(text, grade->status);
    html(text, " <code>%s</code>: %g of %g from tests</p>\n", stage->id, grade->score,
         gradebook_worth(page->book, stage) - stage->written_points);
    add_adjustments(page, stage);
    for (size_t i = 0; i < grade->stand_ins.count; i++)
        html(
            text,
            "<p>The reference stood in for your <code>%s</code>, which fails or is missing, so "
            "that costs nothing here.</p>\n",
            grade->stand_ins.items[i]);
    const StageResult *graded = result_of(result, stage);
    if (graded != NULL) {
        if (graded->blocked_by != NULL)
            html(text, "<p>This stage builds on <code>%s</code>, which must work first.</p>\n",
                 graded->blocked_by);
        findings_add_failure(text, graded);
        source_add_suspect(text, result, graded, page->is_review);
        findings_add_tests(text, graded);
    }
    for (size_t i = 0; i < result->source_count; i++)
        if (source_is_of(result->sources[i].path, stage->id))
            source_add_file(text, result, &result->sources[i], grade->status == STATUS_FAILED);
    if (stage->written_file != NULL)
        add_proof(page, stage, graded);
}

// Such as those of an earlier assignment, which this one uses.
static void add_other_files(StudentPage *page)
{
    const Gradebook *book = page->book;
    bool has_heading = false;
    for (size_t i = 0; i < page->result->source_count; i++) {
        const HandedFile *file = &page->result->sources[i];
        bool is_shown = false;
        for (size_t j = 0; j < book->stages.count; j++)
            is_shown |= source_is_of(file->path, book->stages.stages[j]->id) &&
                        has_section(book, page->row, book->stages.stages[j]);
        if (is_shown)
            continue;
        if (!has_heading)
            html(&page->text, "<h2>Your other files</h2>\n");
        has_heading = true;
        source_add_file(&page->text, page->result, file, false);
    }
}

static void add_scores(StudentPage *page)
{
    const Gradebook *book = page->book;
    Text *text = &page->text;
    html(text, "<table class=\"scores\">\n");
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        const Grade *grade = gradebook_grade(book, page->row, stage);
        if (has_section(book, page->row, stage))
            html(text, "<tr><td><a href=\"#%s\">%s</a>", stage->id, stage->id);
        else
            html(text, "<tr><td>%s", stage->id);
        html(text, " <span class=\"quiet title\">%s</span>", stage->title);
        if (proof_wait(grade) != NULL)
            html(text, " <span class=\"quiet\">(proof: %s)</span>", proof_wait(grade));
        html(text, "</td><td>");
        add_status(text, grade->status);
        html(text, "</td><td class=\"number\">%g of %g</td></tr>\n",
             gradebook_points(book, page->row, stage), gradebook_worth(book, stage));
    }
    html(text, "</table>\n");
}

static void add_summary(StudentPage *page)
{
    const Row *row = page->row;
    Text *text = &page->text;
    if (row->header.error != NULL)
        html(text, "<p class=\"lead\">This work has not been graded yet: the grader failed. "
                   "That says nothing about the work.</p>\n");
    else
        html(text, "<p class=\"lead\">%g of %g points</p>\n",
             gradebook_points(page->book, row, NULL), gradebook_worth(page->book, NULL));
    if (row->group != NULL) {
        char *partners = list_join(&row->partners, ", ");
        if (page->is_review)
            html(text, "<p>This is the work of %s, with %s.</p>\n", row->group, partners);
        else
            html(text, "<p>This is your group's work.</p>\n");
        free(partners);
    }
    if (row->lateness.words != NULL)
        html(text, "<div class=\"callout remark\"><p class=\"lines\">%s</p></div>\n",
             row->lateness.words);
    add_adjustments(page, NULL);
    const List *notes = &row->header.submission_notes;
    if (notes->count > 0) {
        html(text, "<div class=\"callout\"><h3>About the files that you handed in</h3>\n");
        for (size_t i = 0; i < notes->count; i++)
            html(text, "<p class=\"lines\">%s</p>\n", notes->items[i]);
        html(text, "</div>\n");
    }
    if (row->header.error == NULL)
        add_scores(page);
}

static void add_neighbor(Text *text, const Row *row, const char *relation, const char *words)
{
    char *step = html_link_step(row->header.stem);
    html(text, "<a rel=\"%s\" href=\"%s.html\">%s: %s</a>\n", relation, step, words,
         row->student);
    free(step);
}

static void add_next_proof(StudentPage *page)
{
    const Gradebook *book = page->book;
    for (const Row *row = page->row + 1; row < book->rows + book->count; row++) {
        for (size_t i = 0; i < book->stages.count; i++) {
            const Stage *stage = book->stages.stages[i];
            if (proof_wait(gradebook_grade(book, row, stage)) != NULL) {
                add_page_link(&page->text, ".", row->header.stem, stage->id,
                              "Next proof to mark");
                return;
            }
        }
    }
}

static void add_navigation(StudentPage *page)
{
    const Row *row = page->row, *rows = page->book->rows;
    Text *text = &page->text;
    html(text, "<nav class=\"turn\">\n<a href=\"../index.html\">The class</a>\n");
    if (row > rows)
        add_neighbor(text, row - 1, "prev", "← Back");
    if (row + 1 < rows + page->book->count)
        add_neighbor(text, row + 1, "next", "→ Next");
    add_next_proof(page);
    html(text,
         "</nav>\n<p class=\"quiet\">This view names others and shows mending edits. Send ");
    add_page_link(text, "../" FEEDBACK_FOLDER, row->header.stem, NULL,
                  "the student's own page");
    html(text, ".</p>\n");
}

static void compose(StudentPage *page)
{
    const Gradebook *book = page->book;
    html_begin(&page->text, book->course, page->row->student);
    if (book->title != NULL)
        html(&page->text, "<p class=\"quiet\">%s</p>\n", book->title);
    if (page->is_review)
        add_navigation(page);
    add_summary(page);
    for (size_t i = 0; i < book->stages.count; i++)
        if (has_section(book, page->row, book->stages.stages[i]))
            add_stage(page, book->stages.stages[i]);
    add_other_files(page);
}

// A comment that ends the page's body, and tells what it was made from. The page without its
// result is cheap to compose, and covers whatever the gradebook adds.
static char *stamp_of(StudentPage page, Digest inputs)
{
    page.result = &(Result){0};
    compose(&page);
    digest_add(&inputs, page.text.data, page.text.length);
    free(page.text.data);
    char *hex = digest_hex(inputs), *stamp = format("<!-- %s -->\n", hex);
    free(hex);
    return stamp;
}

static bool has_stamp(const char *path, const char *stamp)
{
    char tail[80] = "";
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;
    bool is_read = fseek(file, 1 - (long)sizeof tail, SEEK_END) == 0 &&
                   fread(tail, sizeof tail - 1, 1, file) == 1;
    fclose(file);
    return is_read && strstr(tail, stamp) != NULL;
}

static void write_pages(const Gradebook *book, const Row *row, const char *folder,
                        Digest inputs)
{
    if (row->path != NULL)
        digest_add_file(&inputs, row->path);
    Result result = {0};
    for (int is_review = 0; is_review <= 1; is_review++) {
        StudentPage page = {
            .book = book, .row = row, .result = &result, .is_review = is_review};
        char *path = format("%s/%s/%s.html", folder,
                            is_review ? REVIEW_FOLDER : FEEDBACK_FOLDER, row->header.stem);
        char *stamp = stamp_of(page, inputs);
        if (!has_stamp(path, stamp)) {
            if (result.student == NULL && row->path != NULL)
                result = result_read(row->path);
            compose(&page);
            text_add(&page.text, stamp);
            html_finish(&page.text, path);
        }
        free(stamp);
        free(path);
    }
    result_free(&result);
}

void student_pages_write(const Gradebook *book, const char *folder)
{
    List shared = {0};
    list_adopt(&shared, course_path(book->course, "build/grader-class"));
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        if (stage->written_file != NULL)
            list_adopt(&shared, course_path(book->course, "exercises/%s/%s", stage->id,
                                            stage->rubric_file));
    }
    Digest inputs = {0};
    for (size_t i = 0; i < shared.count; i++)
        digest_add_file(&inputs, shared.items[i]);
    for (size_t i = 0; i < book->count; i++)
        write_pages(book, &book->rows[i], folder, inputs);
    list_free(&shared);
}
