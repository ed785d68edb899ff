#include "class/pages/trouble.h"

#include "base/json.h"
#include "class/pages/html.h"
#include "class/pages/parts.h"
#include "class/result.h"
#include "report/report.h"
#include "unit/mistake.h"

#include <stdlib.h>
#include <string.h>

// A mistake, and how many students make it in some stage.
typedef struct {
    const char *id;
    size_t students;
} Frequency;

bool is_stuck_at(const Gradebook *book, const Row *row, const Stage *stage)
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

static size_t count_stuck(const Gradebook *book, const Stage *stage)
{
    size_t count = 0;
    for (const Row *row = book->rows; row < book->rows + book->count; row++)
        count += is_stuck_at(book, row, stage);
    return count;
}

static void add_stage_row(Text *page, const Gradebook *book, const Stage *stage)
{
    size_t counts[STATUS_COUNT] = {0};
    for (const Row *row = book->rows; row < book->rows + book->count; row++)
        counts[gradebook_grade(book, row, stage)->status]++;
    html(page, "<tr><th scope=\"row\">%s</th>", stage->id);
    for (StageStatus status = STATUS_PASSED; status < STATUS_COUNT; status++)
        html(page, "<td class=\"number\">%zu</td>", counts[status]);
    html(page, "<td class=\"number\"><strong>%zu</strong></td><td class=\"words\">",
         count_stuck(book, stage));
    add_usual_failure(page, book, stage);
    html(page, "</td></tr>\n");
}

static void add_stuck_students(Text *page, const Gradebook *book, const Stage *stage)
{
    size_t count = count_stuck(book, stage);
    if (count == 0)
        return;
    html(page,
         "<details class=\"stuck\"><summary>%zu stuck at <strong>%s</strong></summary>\n"
         "<div class=\"wide\"><table data-sort><thead><tr><th>Student</th>"
         "<th>First failure</th><th>Mistakes</th></tr></thead><tbody>\n",
         count, stage->id);
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        if (!is_stuck_at(book, row, stage))
            continue;
        const Grade *grade = gradebook_grade(book, row, stage);
        char *mistakes = list_join(&grade->mistakes, ", ");
        html(page, "<tr><th scope=\"row\">");
        add_student_link(page, row, stage);
        html(page, "</th><td>%s</td><td>%s</td></tr>\n",
             grade->failed_test != NULL ? grade->failed_test : status_name(grade->status),
             mistakes);
        free(mistakes);
    }
    html(page, "</tbody></table></div></details>\n");
}

void trouble_add_stages(Text *page, const Gradebook *book)
{
    html(page,
         "<h2 id=\"stuck\">Where students are stuck</h2>\n<p class=\"quiet\">A student who "
         "has begun a unit is stuck at its first failed stage, or else at the next one to "
         "do.</p>\n<div class=\"wide\"><table id=\"stages\" data-sort>\n"
         "<thead><tr><th>Stage</th>");
    for (StageStatus status = STATUS_PASSED; status < STATUS_COUNT; status++) {
        html(page, "<th class=\"number\">");
        add_status(page, status);
        html(page, "</th>");
    }
    html(page,
         "<th class=\"number\">Stuck</th><th>Usual first failure</th></tr></thead><tbody>\n");
    for (size_t i = 0; i < book->stages.count; i++)
        add_stage_row(page, book, book->stages.stages[i]);
    html(page, "</tbody></table></div>\n");
    for (size_t i = 0; i < book->stages.count; i++)
        add_stuck_students(page, book, book->stages.stages[i]);
}

// The place of the first stage in which the student makes this mistake, or the count of stages.
static size_t stage_with(const Gradebook *book, const Row *row, const char *id)
{
    for (size_t i = 0; i < book->stages.count; i++)
        if (list_contains(&gradebook_grade(book, row, book->stages.stages[i])->mistakes, id))
            return i;
    return book->stages.count;
}

static int compare_frequencies(const void *left, const void *right)
{
    const Frequency *one = left, *other = right;
    if (one->students != other->students)
        return one->students > other->students ? -1 : 1;
    return strcmp(one->id, other->id);
}

// The detector's own words: a student's report may have details that are only theirs.
static const char *describe(const Stage *stage, const char *id)
{
    for (const Mistake *const *mistake = all_mistakes; *mistake != NULL; mistake++)
        for (const Problem *const *problem = (*mistake)->problems; *problem != NULL; problem++)
            if (*problem == stage->problem && strcmp((*mistake)->id, id) == 0)
                return (*mistake)->message;
    return "";
}

static void add_mistake(Text *page, const Gradebook *book, Frequency mistake)
{
    html(page,
         "<tr><th scope=\"row\"><strong>%s</strong></th><td class=\"number\">%zu</td>"
         "<td class=\"name\">",
         mistake.id, mistake.students);
    const char *message = "";
    size_t most = 0;
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        size_t count = 0;
        for (const Row *row = book->rows; row < book->rows + book->count; row++)
            count += list_contains(&gradebook_grade(book, row, stage)->mistakes, mistake.id);
        if (count == 0)
            continue;
        html(page, "<div>%s (%zu)</div>", stage->id, count);
        if (count > most) {
            most = count;
            message = describe(stage, mistake.id);
        }
    }
    html(page, "</td><td class=\"words\">%s", message);
    html(page, "<details><summary>Who</summary><ul class=\"names\">");
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        size_t place = stage_with(book, row, mistake.id);
        if (place == book->stages.count)
            continue;
        html(page, "<li>");
        add_student_link(page, row, book->stages.stages[place]);
        html(page, "</li>\n");
    }
    html(page, "</ul></details></td></tr>\n");
}

void trouble_add_mistakes(Text *page, const Gradebook *book)
{
    List ids = {0};
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        for (size_t i = 0; i < book->stages.count; i++) {
            const List *named = &gradebook_grade(book, row, book->stages.stages[i])->mistakes;
            for (size_t j = 0; j < named->count; j++)
                list_add_once(&ids, named->items[j]);
        }
    }
    html(page, "<h2 id=\"mistakes\">The most common mistakes</h2>\n");
    if (ids.count == 0) {
        html(page, "<p>The grader named no mistake.</p>\n");
        return;
    }
    Frequency *found = must_alloc(ids.count, sizeof *found);
    for (size_t i = 0; i < ids.count; i++) {
        found[i].id = ids.items[i];
        for (const Row *row = book->rows; row < book->rows + book->count; row++)
            found[i].students += stage_with(book, row, ids.items[i]) < book->stages.count;
    }
    qsort(found, ids.count, sizeof *found, compare_frequencies);
    html(page, "<p class=\"quiet\">A student counts once, in however many stages they make the "
               "mistake.</p>\n<div class=\"wide\"><table id=\"frequencies\" data-sort>\n"
               "<thead><tr><th>Mistake</th><th class=\"number\">Students</th><th>Stages</th>"
               "<th data-fixed>What they are told</th></tr></thead><tbody>\n");
    for (size_t i = 0; i < ids.count; i++)
        add_mistake(page, book, found[i]);
    html(page, "</tbody></table></div>\n");
    free(found);
    list_free(&ids);
}

static void add_suspect(Text *rows, const Gradebook *book, const Row *row,
                        const StageResult *graded)
{
    const Suspect *suspect = graded->suspects;
    char *reason = suspect_reason(suspect);
    html(rows, "<tr><th scope=\"row\">");
    add_student_link(rows, row, course_stage(book->course, graded->id));
    html(rows, "</th><td class=\"words\">%s <code>%s:%zu</code>. %s", suspect_opening(suspect),
         suspect->file, (size_t)suspect->line, reason);
    add_suspect_line(rows, suspect, graded->mend);
    html(rows, "</td></tr>\n");
    free(reason);
}

void trouble_add_suspects(Text *page, const Gradebook *book)
{
    Text rows = {0};
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        bool fails = false;
        for (size_t i = 0; i < book->stages.count; i++)
            fails |=
                gradebook_grade(book, row, book->stages.stages[i])->status == STATUS_FAILED;
        Result result = fails ? result_read(row->path) : (Result){0};
        for (size_t i = 0; i < result.stage_count; i++)
            if (result.stages[i].suspect_count > 0)
                add_suspect(&rows, book, row, &result.stages[i]);
        result_free(&result);
    }
    if (rows.data != NULL)
        text_addf(
            page,
            "<h2>Suspect lines</h2>\n<details><summary>Each student's line, and after a + "
            "the edit, which their own page does not show</summary>\n"
            "<div class=\"wide\"><table>\n%s</table></div></details>\n",
            rows.data);
    free(rows.data);
}
