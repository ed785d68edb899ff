// Joins the assignments' rows into one row for each student.
#include "class/term/totals.h"

#include "base/json.h"
#include "class/names.h"
#include "class/output.h"
#include "class/pages/pages.h"
#include "class/term/groups.h"
#include "class/term/ledger.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Totals totals;
    const Roster *roster; // Its members have the first rows, in their order.
    json_t *places;       // The row of each student who is not on the roster.
    json_t *namesakes;    // For the key of a name: Canvas's number, or true if several bear it.
} Joining;

static TermRow *add_row(Totals *totals, char *student)
{
    totals->rows = must_resize(totals->rows, totals->count + 1, sizeof(TermRow));
    TermRow *row = &totals->rows[totals->count++];
    *row = (TermRow){student, must_alloc(totals->column_count, sizeof(TermCell)), 0};
    for (size_t i = 0; i < totals->column_count; i++)
        row->cells[i].points = totals->columns[i].is_graded ? 0 : NAN;
    return row;
}

// Two rows of one assignment are two students, and so are two of Canvas's numbers.
static void find_namesakes(Joining *joining, const json_t *rows)
{
    json_t *here = json_object();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        char *key = name_key(json_text(row, "name", ""));
        const char *id = json_text(row, "id", "");
        const char *known = json_text(joining->namesakes, key, id);
        if (json_object_get(here, key) != NULL || (id[0] != '\0' && strcmp(known, id) != 0))
            json_object_set_new(joining->namesakes, key, json_true());
        else if (id[0] != '\0' && json_object_get(joining->namesakes, key) == NULL)
            json_object_set_new(joining->namesakes, key, json_string(id));
        json_object_set_new(here, key, json_true());
        free(key);
    }
    json_decref(here);
}

static TermRow *row_of_member(const Joining *joining, const char *handle)
{
    const Member *member =
        joining->roster != NULL ? roster_find(joining->roster, handle) : NULL;
    return member != NULL ? &joining->totals.rows[member - joining->roster->members] : NULL;
}

static TermRow *row_of(Joining *joining, const json_t *record)
{
    TermRow *row = row_of_member(joining, json_text(record, "member", ""));
    if (row != NULL)
        return row;
    const char *name = json_text(record, "name", "");
    char *key = name_key(name);
    if (json_is_true(json_object_get(joining->namesakes, key))) {
        free(key);
        name = json_text(record, "stem", "");
        key = format("\t%s", name);
    }
    if (json_object_get(joining->places, key) == NULL) {
        json_object_set_new(joining->places, key,
                            json_integer((json_int_t)joining->totals.count));
        // Beside the enrolled student of that name, this one needs a word to stand apart.
        bool is_taken = row_of_member(joining, name) != NULL;
        add_row(&joining->totals, format("%s%s", name, is_taken ? " (unmatched)" : ""));
    }
    row = &joining->totals.rows[json_integer_value(json_object_get(joining->places, key))];
    free(key);
    return row;
}

static void enter_column(Joining *joining, size_t column, const json_t *ledger)
{
    const json_t *rows = json_object_get(ledger, "rows");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *record = json_array_get(rows, i);
        const json_t *points = json_object_get(record, "points");
        TermCell *cell = &row_of(joining, record)->cells[column];
        free(cell->stem);
        *cell = (TermCell){json_is_number(points) ? json_number_value(points) : NAN,
                           must_copy(json_text(record, "stem", "")),
                           (long)json_number(record, "days_late")};
    }
    // A 0 would pass for a grade, where the roster only cannot tell whose work is whose.
    const json_t *doubted = json_object_get(ledger, "in_doubt");
    for (size_t i = 0; json_is_string(json_array_get(doubted, i)); i++) {
        TermRow *row = row_of_member(joining, json_string_value(json_array_get(doubted, i)));
        if (row != NULL)
            row->cells[column].points = NAN;
    }
    const json_t *notes = json_object_get(ledger, "notes");
    for (size_t i = 0; json_is_string(json_array_get(notes, i)); i++)
        list_addf(&joining->totals.notes, "%s: %s", joining->totals.columns[column].id,
                  json_string_value(json_array_get(notes, i)));
}

static int compare_rows(const void *left, const void *right)
{
    const char *one = ((const TermRow *)left)->student,
               *other = ((const TermRow *)right)->student;
    int order = strcasecmp(one, other);
    return order != 0 ? order : strcmp(one, other);
}

static char *totals_csv(const Totals *totals)
{
    Text csv = {0};
    List cells = {0};
    list_add(&cells, "student");
    for (size_t i = 0; i < totals->column_count; i++)
        list_add(&cells, totals->columns[i].id);
    list_add(&cells, "total");
    sheet_add_row(&csv, &cells, ',');
    for (const TermRow *row = totals->rows; row < totals->rows + totals->count; row++) {
        list_add(&cells, row->student);
        for (size_t i = 0; i < totals->column_count; i++)
            list_adopt(&cells, points_text(row->cells[i].points));
        list_adopt(&cells, points_text(row->total));
        sheet_add_row(&csv, &cells, ',');
    }
    return text_take(&csv);
}

static void totals_free(Totals *totals)
{
    for (TermRow *row = totals->rows; row < totals->rows + totals->count; row++) {
        for (size_t i = 0; i < totals->column_count; i++)
            free(row->cells[i].stem);
        free(row->cells);
        free(row->student);
    }
    free(totals->rows);
    free(totals->columns);
    list_free(&totals->notes);
}

void ledgers_sum_up(const Course *course, const Syllabus *syllabus, json_t *const *ledgers,
                    const Roster *roster, const List *notes, const char *out)
{
    Joining joining = {{.title = syllabus->title,
                        .columns = must_alloc(syllabus->count, sizeof(TermColumn)),
                        .column_count = syllabus->count},
                       roster,
                       json_object(),
                       json_object()};
    Totals *totals = &joining.totals;
    list_extend(&totals->notes, notes);
    for (size_t i = 0; i < syllabus->count; i++) {
        const Homework *homework = &syllabus->homework[i];
        totals->columns[i] = (TermColumn){homework->id, json_text(homework->entry, "due", NULL),
                                          ledgers[i] != NULL, homework->weight,
                                          json_number(ledgers[i], "worth")};
        find_namesakes(&joining, json_object_get(ledgers[i], "rows"));
    }
    for (size_t i = 0; roster != NULL && i < roster->count; i++)
        add_row(totals, member_unique_name(roster, &roster->members[i]));
    for (size_t i = 0; i < syllabus->count; i++)
        enter_column(&joining, i, ledgers[i]);
    for (TermRow *row = totals->rows; row < totals->rows + totals->count; row++)
        for (size_t i = 0; i < totals->column_count; i++)
            if (totals->columns[i].is_graded)
                row->total += totals->columns[i].weight * row->cells[i].points;
    if (totals->count > 0)
        qsort(totals->rows, totals->count, sizeof(TermRow), compare_rows);

    char *csv = totals_csv(totals);
    output_restore(out);
    output_write(out, "term.csv", csv, strlen(csv));
    term_page_write(course, totals, out);
    free(csv);
    totals_free(totals);
    json_decref(joining.places);
    json_decref(joining.namesakes);
}
