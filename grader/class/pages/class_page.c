// The instructor's page of one assignment.
#include "base/files.h"
#include "class/pages/html.h"
#include "class/pages/pages.h"
#include "class/pages/parts.h"
#include "class/pages/trouble.h"

#include <stdlib.h>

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
        add_student_link(&items, row, NULL);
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
        text_addf(page,
                  "<h2 id=\"attention\">To look into</h2>\n<ul class=\"notes\">\n%s</ul>\n",
                  items.data);
    free(items.data);
}

static void add_stuck_stages(Text *page, const Gradebook *book, const Row *row)
{
    const char *comma = "";
    for (size_t i = 0; i < book->stages.count; i++) {
        if (is_stuck_at(book, row, book->stages.stages[i])) {
            html(page, "%s%s", comma, book->stages.stages[i]->id);
            comma = ", ";
        }
    }
}

// What may explain a total, in the words that the table can be filtered by.
static List remarks_on(const Gradebook *book, const Row *row)
{
    List remarks = {0};
    bool has_begun = row->header.error != NULL;
    for (size_t i = 0; i < book->stages.count; i++) {
        const Grade *grade = gradebook_grade(book, row, book->stages.stages[i]);
        has_begun |= grade->status != STATUS_NOT_STARTED || grade->has_proof;
        if (proof_wait(grade) != NULL)
            list_add_once(&remarks, "Proof to mark");
        if (grade->stand_ins.count > 0)
            list_add_once(&remarks, "Stand-in");
    }
    if (!has_begun)
        list_add(&remarks, "No work");
    if (row->header.error != NULL)
        list_add(&remarks, "Not graded");
    if (row->header.submission_notes.count > 0)
        list_add(&remarks, "Note on files");
    if (row->lateness.days > 0)
        list_add(&remarks, "Late");
    if (row->lateness.is_unknown)
        list_add(&remarks, "Time unknown");
    if (row->adjustment_count > 0)
        list_add(&remarks, "Adjusted");
    return remarks;
}

static void add_remarks(Text *page, const Gradebook *book, const Row *row)
{
    List remarks = remarks_on(book, row);
    char *words = list_join(&remarks, ", ");
    html(page, "%s", words);
    free(words);
    list_free(&remarks);
}

static void add_weakest(Text *page, const Gradebook *book, const Standing *standings,
                        size_t graded)
{
    size_t count = add_weakest_heading(page, standings, graded, gradebook_worth(book, NULL));
    if (count == 0)
        return;
    html(page, "<div class=\"wide\"><table id=\"lowest\"><thead><tr><th>Student</th>"
               "<th class=\"number\">Total</th><th>Stuck at</th><th>Remarks</th></tr></thead>"
               "<tbody>\n");
    for (size_t i = 0; i < count; i++) {
        const Row *row = &book->rows[standings[i].place];
        html(page, "<tr><th scope=\"row\">");
        add_student_link(page, row, NULL);
        html(page, "</th><td class=\"number\">%g</td><td class=\"name\">", standings[i].points);
        add_stuck_stages(page, book, row);
        html(page, "</td><td class=\"name\">");
        add_remarks(page, book, row);
        html(page, "</td></tr>\n");
    }
    html(page, "</tbody></table></div>\n");
}

static void add_proofs(Text *page, const Gradebook *book)
{
    bool has_heading = false;
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        Text items = {0};
        size_t count = 0;
        for (const Row *row = book->rows; row < book->rows + book->count; row++) {
            const Grade *grade = gradebook_grade(book, row, stage);
            if (proof_wait(grade) == NULL)
                continue;
            count++;
            html(&items, "<li>");
            add_student_link(&items, row, stage);
            if (grade->doubt != DOUBT_NONE)
                html(&items, " <strong>(%s)</strong>", proof_wait(grade));
            html(&items, "</li>\n");
        }
        if (count > 0) {
            text_add(page, has_heading ? "" : "<h2 id=\"proofs\">Proofs to mark</h2>\n");
            html(page, "<details%s><summary>%zu in <strong>%s</strong></summary>\n",
                 count <= SHORT_LIST ? " open" : "", count, stage->id);
            text_addf(page, "<ul class=\"names\">\n%s</ul></details>\n", items.data);
            has_heading = true;
        }
        free(items.data);
    }
}

// One on each line, for the filter's menu.
static char *tags_of(const Gradebook *book, const Row *row)
{
    List tags = remarks_on(book, row);
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        const List *mistakes = &gradebook_grade(book, row, stage)->mistakes;
        if (is_stuck_at(book, row, stage))
            list_addf(&tags, "Stuck at %s", stage->id);
        for (size_t j = 0; j < mistakes->count; j++)
            list_addf(&tags, "Mistake: %s", mistakes->items[j]);
    }
    char *lines = list_join(&tags, "\n");
    list_free(&tags);
    return lines;
}

static void add_student(Text *page, const Gradebook *book, const Row *row)
{
    char *tags = tags_of(book, row);
    html(page, "<tr data-tags=\"%s\"><th scope=\"row\">", tags);
    add_student_link(page, row, NULL);
    html(page, "</th><td class=\"number\"><strong>%g</strong></td>",
         gradebook_points(book, row, NULL));
    for (size_t i = 0; i < book->stages.count; i++) {
        const Stage *stage = book->stages.stages[i];
        StageStatus status = gradebook_grade(book, row, stage)->status;
        html(page, "<td class=\"number %s\" title=\"%s\">%g %s</td>", status_name(status),
             status_name(status), gradebook_points(book, row, stage), status_sign(status));
    }
    html(page, "<td class=\"name\">");
    add_stuck_stages(page, book, row);
    html(page, "</td><td class=\"name\">");
    add_remarks(page, book, row);
    html(page, "</td><td>");
    add_page_link(page, FEEDBACK_FOLDER, row->header.stem, NULL, "page");
    html(page, "</td></tr>\n");
    free(tags);
}

static void add_students(Text *page, const Gradebook *book)
{
    html(page, "<h2 id=\"students\">Students</h2>\n<p>");
    for (StageStatus status = STATUS_PASSED; status < STATUS_COUNT; status++) {
        add_status(page, status);
        html(page, " ");
    }
    html(page, "</p>\n<div class=\"wide\"><table id=\"grid\" data-sort data-filter>\n"
               "<thead><tr><th>Student</th><th class=\"number\">Total</th>");
    for (size_t i = 0; i < book->stages.count; i++) {
        const char *id = book->stages.stages[i]->id;
        char *brief = format("%.*s", (int)stage_short_id_length(id), id);
        html(page, "<th class=\"number upright\" title=\"%s\"><span>%s</span></th>", id, brief);
        free(brief);
    }
    html(page,
         "<th>Stuck at</th><th>Remarks</th><th data-fixed>To send</th></tr></thead><tbody>\n");
    for (const Row *row = book->rows; row < book->rows + book->count; row++)
        add_student(page, book, row);
    html(page, "</tbody></table></div>\n");
}

static void add_navigation(Text *page, const Gradebook *book, const char *folder,
                           bool has_notes, bool has_proofs)
{
    html(page, "<nav>\n");
    if (book->title != NULL)
        html(page, "<a href=\"../index.html\">← The term</a>\n");
    html(page, "<a href=\"#weakest\">Weakest</a>\n<a href=\"#stuck\">Stuck</a>\n"
               "<a href=\"#mistakes\">Mistakes</a>\n<a href=\"#students\">All students</a>\n");
    if (has_notes)
        html(page, "<a href=\"#attention\"><strong>To look into</strong></a>\n");
    if (has_proofs)
        html(page, "<a href=\"#proofs\">Proofs to mark</a>\n");
    char *copies = format("%s/copies.html", folder);
    if (is_file(copies))
        html(page, "<a href=\"copies.html\">Similar pairs</a>\n");
    free(copies);
    html(page, "</nav>\n");
}

void class_page_write(const Gradebook *book, const Roster *roster, const char *folder)
{
    Standing *standings = must_alloc(book->count + 1, sizeof *standings);
    for (size_t i = 0; i < book->count; i++)
        standings[i] = (Standing){gradebook_points(book, &book->rows[i], NULL), i};
    size_t graded = standings_sort(standings, book->count);
    Text page = {0}, attention = {0}, proofs = {0};
    add_attention(&attention, book, roster);
    add_proofs(&proofs, book);

    html_begin_with_tables(&page, book->course,
                           book->title != NULL ? book->title : "The class");
    add_averages(&page, standings, book->count, gradebook_worth(book, NULL));
    add_navigation(&page, book, folder, attention.data != NULL, proofs.data != NULL);
    add_weakest(&page, book, standings, graded);
    trouble_add_stages(&page, book);
    trouble_add_mistakes(&page, book);
    trouble_add_suspects(&page, book);
    text_add(&page, attention.data != NULL ? attention.data : "");
    text_add(&page, proofs.data != NULL ? proofs.data : "");
    add_students(&page, book);
    char *path = format("%s/index.html", folder);
    html_finish(&page, path);
    free(path);
    free(proofs.data);
    free(attention.data);
    free(standings);
}
