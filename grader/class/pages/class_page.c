#include "base/json.h"
#include "class/marks.h"
#include "class/pages/html.h"
#include "class/pages/pages.h"
#include "class/suspects.h"
#include "unit/mistake.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A mistake in one stage, and how many students make it.
typedef struct {
    const Stage *stage;
    const char *id;
    size_t students;
} Frequency;

// The stage may be null, for the top of the page.
static void add_link(Text *page, const Row *row, const Stage *stage)
{
    char *step = html_link_step(row->header.stem);
    html(page, "<a href=\"" FEEDBACK_FOLDER "/%s.html%s%s\">%s</a>", step, stage ? "#" : "",
         stage ? stage->id : "", row->student);
    free(step);
}

static void add_attention(Text *page, const Gradebook *book, const Roster *roster)
{
    Text items = {0};
    for (size_t i = 0; i < book->notes.count; i++)
        html(&items, "<li>%s</li>\n", book->notes.items[i]);
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        const List *notes = &row->header.submission_notes;
        const char *error = row->header.error;
        if (error == NULL && notes->count == 0)
            continue;
        html(&items, "<li>");
        add_link(&items, row, NULL);
        html(&items, ":");
        if (error != NULL)
            html(&items, " <strong>not graded.</strong> %s", error);
        for (size_t i = 0; i < notes->count; i++)
            html(&items, "<br/>%s", notes->items[i]);
        html(&items, "</li>\n");
    }
    for (size_t i = 0; roster != NULL && i < roster->count; i++)
        if (roster->members[i].row == NULL && !roster->members[i].is_in_doubt)
            html(&items, "<li>%s is on the roster, and has no submission.</li>\n",
                 member_label(&roster->members[i]));
    if (items.data != NULL)
        text_addf(page, "<h2>To look into</h2>\n<ul>\n%s</ul>\n", items.data);
    free(items.data);
}

// Whether this is the first stage of its unit that the student fails; or, for one who has
// begun the unit and fails none, the first that is left.
static bool stops_at(const Gradebook *book, const Row *row, const Stage *stage)
{
    const Stage *first_left = NULL;
    bool has_begun = false;
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *other = book->stages.stages[i];
        if (strcmp(other->unit, stage->unit) != 0)
            continue;
        StageStatus status = gradebook_grade(book, row, other)->status;
        if (status == STATUS_FAILED)
            return other == stage;
        has_begun |= status == STATUS_PASSED || status == STATUS_BLOCKED;
        if (status != STATUS_PASSED && first_left == NULL)
            first_left = other;
    }
    return has_begun && first_left == stage;
}

static void add_usual_failure(Text *page, const Gradebook *book, const Stage *stage)
{
    json_t *counts = json_object();
    const char *usual = NULL;
    double most = 0;
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        const char *test = gradebook_grade(book, row, stage)->failed_test;
        if (test == NULL)
            continue;
        double count = json_number(counts, test) + 1;
        json_object_set_new(counts, test, json_real(count));
        if (count > most) {
            most = count;
            usual = test;
        }
    }
    if (usual != NULL)
        html(page, "%s (%g)", usual, most);
    json_decref(counts);
}

static void add_stage_row(Text *page, const Gradebook *book, const Stage *stage)
{
    size_t counts[STATUS_COUNT] = {0}, stopped = 0;
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        counts[gradebook_grade(book, row, stage)->status]++;
        stopped += stops_at(book, row, stage);
    }
    html(page, "<tr><td class=\"name\">%s</td><td><div class=\"bar\">", stage->id);
    for (StageStatus status = STATUS_PASSED; status < STATUS_COUNT; status++)
        html(page, "<div class=\"%s\" style=\"flex: %zu\"></div>", status_name(status),
             counts[status]);
    html(page, "</div></td>");
    for (StageStatus status = STATUS_PASSED; status < STATUS_COUNT; status++)
        html(page, "<td class=\"number\">%zu</td>", counts[status]);
    html(page, "<td class=\"number\"><strong>%zu</strong></td><td>", stopped);
    add_usual_failure(page, book, stage);
    html(page, "</td></tr>\n");
}

static void add_stages(Text *page, const Gradebook *book)
{
    html(page, "<h2>Where students are stuck</h2>\n<p class=\"quiet\">A student who has begun "
               "a unit is stuck at its first failed stage, or else at the next one to do.</p>\n"
               "<div class=\"wide\"><table class=\"stages\">\n<tr><th>Stage</th><th></th>");
    for (StageStatus status = STATUS_PASSED; status < STATUS_COUNT; status++)
        html(page, "<th><span class=\"tag %s\">%s</span></th>", status_name(status),
             status_name(status));
    html(page, "<th class=\"number\">Stuck</th><th>Usual first failure</th></tr>\n");
    for (size_t i = 0; i < book->stages.count; i++)
        add_stage_row(page, book, book->stages.stages[i]);
    html(page, "</table></div>\n");
}

static int compare_frequencies(const void *left, const void *right)
{
    const Frequency *one = left, *other = right;
    if (one->students != other->students)
        return one->students > other->students ? -1 : 1;
    if (one->stage != other->stage)
        return one->stage < other->stage ? -1 : 1;
    return strcmp(one->id, other->id);
}

static Frequency *count_mistakes(const Gradebook *book, size_t *count)
{
    Frequency *found = must_alloc(1, sizeof *found);
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        size_t first = *count;
        for (const Row *row = book->rows; row < book->rows + book->count; row++) {
            const List *ids = &gradebook_grade(book, row, stage)->mistakes;
            for (size_t j = 0; j < ids->count; j++) {
                size_t at = first;
                while (at < *count && strcmp(found[at].id, ids->items[j]) != 0)
                    at++;
                if (at == *count) {
                    found = must_resize(found, ++*count, sizeof *found);
                    found[at] = (Frequency){stage, ids->items[j], 0};
                }
                found[at].students++;
            }
        }
    }
    qsort(found, *count, sizeof *found, compare_frequencies);
    return found;
}

// The detector's own words: a student's report may have details that are only theirs.
static const char *describe(const Frequency *frequency)
{
    for (const Mistake *const *mistake = all_mistakes; *mistake != NULL; mistake++)
        for (const Problem *const *problem = (*mistake)->problems; *problem != NULL; problem++)
            if (*problem == frequency->stage->problem &&
                strcmp((*mistake)->id, frequency->id) == 0)
                return (*mistake)->message;
    return "";
}

static void add_mistakes(Text *page, const Gradebook *book)
{
    size_t count = 0;
    Frequency *found = count_mistakes(book, &count);
    html(page, "<h2>The most common mistakes</h2>\n");
    if (count == 0)
        html(page, "<p>The grader named no mistake.</p>\n");
    else
        html(page, "<div class=\"wide\"><table>\n<tr><th>Students</th><th>Mistake</th>"
                   "<th>Stage</th><th>What they are told</th></tr>\n");
    for (const Frequency *one = found; one < found + count; one++) {
        html(page,
             "<tr><td class=\"number\">%zu</td><td class=\"name\"><strong>%s</strong></td>"
             "<td class=\"name\">%s</td><td>%s<details><summary>Who</summary>",
             one->students, one->id, one->stage->id, describe(one));
        for (const Row *row = book->rows; row < book->rows + book->count; row++) {
            if (list_contains(&gradebook_grade(book, row, one->stage)->mistakes, one->id)) {
                add_link(page, row, one->stage);
                html(page, "<br/>");
            }
        }
        html(page, "</details></td></tr>\n");
    }
    if (count > 0)
        html(page, "</table></div>\n");
    free(found);
}

static void add_proofs(Text *page, const Gradebook *book)
{
    if (marks_awaited(book) == 0)
        return;
    html(page, "<h2>Proofs to mark</h2>\n<ul>\n");
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        for (const Row *row = book->rows; row < book->rows + book->count; row++) {
            const Grade *grade = gradebook_grade(book, row, stage);
            if (grade->has_proof && !grade->is_marked) {
                html(page, "<li>");
                add_link(page, row, stage);
                html(page, ", %s</li>\n", stage->id);
            }
        }
    }
    html(page, "</ul>\n");
}

static void add_students(Text *page, const Gradebook *book)
{
    html(page, "<h2>Students</h2>\n<div class=\"wide\"><table class=\"grid\">\n"
               "<tr><th>Student</th>");
    for (size_t i = 0; i < book->stages.count; i++)
        html(page, "<th class=\"number\">%s</th>", book->stages.stages[i]->id);
    html(page, "<th>Total</th></tr>\n");
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        html(page, "<tr><td>");
        add_link(page, row, NULL);
        html(page, "</td>");
        for (size_t i = 0; i < book->stages.count; i++) {
            const Stage *stage = book->stages.stages[i];
            const char *status = status_name(gradebook_grade(book, row, stage)->status);
            html(page, "<td class=\"number %s\" title=\"%s\">%g</td>", status, status,
                 gradebook_points(book, row, stage));
        }
        html(page, "<td class=\"number\"><strong>%g</strong></td></tr>\n",
             gradebook_points(book, row, NULL));
    }
    html(page, "</table></div>\n");
}

void class_page_write(const Gradebook *book, const Roster *roster, const char *folder)
{
    double sum = 0;
    size_t graded = 0;
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        double total = gradebook_points(book, row, NULL);
        sum += isnan(total) ? 0 : total;
        graded += !isnan(total);
    }
    Text page = {0};
    html_begin(&page, book->course, "The class");
    html(&page, "<p class=\"lead\">%zu of %zu graded. The mean is %g of %g points.</p>\n",
         graded, book->count, graded > 0 ? sum / (double)graded : 0,
         gradebook_worth(book, NULL));
    add_stages(&page, book);
    add_mistakes(&page, book);
    suspects_add_table(&page, book);
    add_attention(&page, book, roster);
    add_proofs(&page, book);
    add_students(&page, book);
    char *path = format("%s/index.html", folder);
    html_finish(&page, path);
    free(path);
}
