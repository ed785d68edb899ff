// The instructor's page of a whole term.
#include "class/pages/html.h"
#include "class/pages/pages.h"
#include "class/pages/parts.h"

#include <math.h>
#include <stdlib.h>

static bool is_missing(const TermColumn *column, const TermCell *cell)
{
    return column->is_graded && cell->stem == NULL;
}

static void add_cell(Text *page, const TermColumn *column, const TermCell *cell)
{
    if (is_missing(column, cell)) {
        html(page, "<td class=\"number not-started\" title=\"no submission\">%g ○</td>",
             cell->points);
        return;
    }
    html(page, "<td class=\"number%s\">", cell->days_late > 0 ? " blocked" : "");
    if (cell->stem != NULL) {
        char *step = html_link_step(column->id), *folder = format("%s/" REVIEW_FOLDER, step);
        char *points = points_text(cell->points);
        add_page_link(page, folder, cell->stem, NULL, isnan(cell->points) ? "?" : points);
        free(points);
        free(folder);
        free(step);
    }
    if (cell->days_late > 0)
        html(page, " <small>%zu d late</small>", (size_t)cell->days_late);
    html(page, "</td>");
}

static void add_student(Text *page, const Totals *totals, const TermRow *row)
{
    html(page, "<tr data-tags=\"");
    for (size_t i = 0; i < totals->column_count; i++) {
        const TermColumn *column = &totals->columns[i];
        if (is_missing(column, &row->cells[i]))
            html(page, "Missing some\nMissing: %s\n", column->id);
        if (row->cells[i].days_late > 0)
            html(page, "Late with some\nLate: %s\n", column->id);
    }
    html(page, "\"><th scope=\"row\">%s</th><td class=\"number\"><strong>%g</strong></td>",
         row->student, row->total);
    for (size_t i = 0; i < totals->column_count; i++)
        add_cell(page, &totals->columns[i], &row->cells[i]);
    html(page, "</tr>\n");
}

static void add_headings(Text *page, const Totals *totals)
{
    html(page, "<thead><tr><th>Student</th><th class=\"number\">Total</th>");
    for (size_t i = 0; i < totals->column_count; i++)
        html(page, "<th class=\"number\">%s</th>", totals->columns[i].id);
    html(page, "</tr></thead><tbody>\n");
}

static void add_assignment(Text *page, const Totals *totals, size_t place)
{
    const TermColumn *column = &totals->columns[place];
    size_t graded = 0, late = 0, missing = 0;
    double sum = 0;
    for (const TermRow *row = totals->rows; row < totals->rows + totals->count; row++) {
        const TermCell *cell = &row->cells[place];
        late += cell->days_late > 0;
        missing += is_missing(column, cell);
        if (cell->stem != NULL && !isnan(cell->points)) {
            graded++;
            sum += cell->points;
        }
    }
    char *step = html_link_step(column->id);
    if (column->is_graded)
        html(page, "<tr><th scope=\"row\"><a href=\"%s/index.html\">%s</a></th>", step,
             column->id);
    else
        html(page, "<tr><th scope=\"row\">%s</th>", column->id);
    html(page, "<td class=\"name\">%s</td><td class=\"number\">%g</td>",
         column->due != NULL ? column->due : "", column->weight);
    if (column->is_graded)
        html(page,
             "<td class=\"number\">%zu</td><td class=\"number\">%zu</td>"
             "<td class=\"number\">%zu</td><td class=\"number\">%g of %g</td></tr>\n",
             graded, late, missing, graded > 0 ? sum / (double)graded : 0, column->worth);
    else
        html(page, "<td colspan=\"4\" class=\"quiet\">not graded yet</td></tr>\n");
    free(step);
}

static void add_assignments(Text *page, const Totals *totals)
{
    html(page, "<h2 id=\"assignments\">Assignments</h2>\n<div class=\"wide\"><table><thead><tr>"
               "<th>Assignment</th><th>Due</th><th class=\"number\">Weight</th>"
               "<th class=\"number\">Graded</th><th class=\"number\">Late</th>"
               "<th class=\"number\">Missing</th><th class=\"number\">Mean of the graded</th>"
               "</tr></thead><tbody>\n");
    for (size_t i = 0; i < totals->column_count; i++)
        add_assignment(page, totals, i);
    html(page, "</tbody></table></div>\n");
}

static void add_notes(Text *page, const List *notes)
{
    if (notes->count == 0)
        return;
    html(page, "<h2>To look into</h2>\n<ul class=\"notes\">\n");
    for (size_t i = 0; i < notes->count; i++)
        html(page, "<li>%s</li>\n", notes->items[i]);
    html(page, "</ul>\n");
}

void term_page_write(const Course *course, const Totals *totals, const char *folder)
{
    Standing *standings = must_alloc(totals->count + 1, sizeof *standings);
    for (size_t i = 0; i < totals->count; i++)
        standings[i] = (Standing){totals->rows[i].total, i};
    size_t graded = standings_sort(standings, totals->count);
    double worth = 0;
    for (size_t i = 0; i < totals->column_count; i++)
        worth += totals->columns[i].weight * totals->columns[i].worth;

    Text page = {0};
    html_begin_with_tables(&page, course, totals->title);
    add_averages(&page, standings, totals->count, worth);
    add_assignments(&page, totals);
    add_notes(&page, &totals->notes);
    size_t weakest = add_weakest_heading(&page, standings, graded, worth);
    if (weakest > 0) {
        html(&page, "<div class=\"wide\"><table id=\"lowest\">\n");
        add_headings(&page, totals);
        for (size_t i = 0; i < weakest; i++)
            add_student(&page, totals, &totals->rows[standings[i].place]);
        html(&page, "</tbody></table></div>\n");
    }
    html(&page, "<h2 id=\"students\">Students</h2>\n<p class=\"quiet\">Points are before their "
                "weights, and lead to the student's page. ○ is no submission.</p>\n"
                "<div class=\"wide\"><table id=\"grid\" data-sort data-filter>\n");
    add_headings(&page, totals);
    for (size_t i = 0; i < totals->count; i++)
        add_student(&page, totals, &totals->rows[i]);
    html(&page, "</tbody></table></div>\n");
    char *path = format("%s/index.html", folder);
    html_finish(&page, path);
    free(path);
    free(standings);
}
