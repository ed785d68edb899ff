#include "class/term/ledger.h"

#include "base/files.h"
#include "base/json.h"
#include "class/marks/marks.h"
#include "class/output.h"
#include "class/term/groups.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LEDGER_FILE ".term.json"

enum {
    LEDGER_FORMAT = 1,
    LONGEST_NOTE = 2000
};

// A name may be respelled in the course of a term, so a login or an address comes first.
static const char *lasting_handle(const Roster *roster, const Member *member)
{
    const char *handles[] = {member->email, member->username, member->number};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        if (roster_find(roster, handles[i]) == member)
            return handles[i];
    return member_handle(roster, member);
}

static json_t *row_record(const People *people, size_t place)
{
    const Row *row = &people->book->rows[place];
    const Member *member = people->members[place];
    double points = gradebook_points(people->book, row, NULL);
    // Only Canvas gives a person the same number in every assignment.
    const char *id = strcmp(row->header.lms, "canvas") == 0 ? row->header.lms_id : "";
    return json_pack("{ss ss ss ss so sI}", "name",
                     row->group != NULL ? row->student : row->header.student, "stem",
                     row->header.stem, "member",
                     member != NULL ? lasting_handle(people->roster, member) : "", "id", id,
                     "points", isnan(points) ? json_null() : json_points(points), "days_late",
                     (json_int_t)row->lateness.days);
}

json_t *ledger_make(const People *people)
{
    const Gradebook *book = people->book;
    json_t *rows = json_array(), *notes = json_array(), *doubted = json_array();
    for (size_t i = 0; i < book->count; i++)
        json_array_append_new(rows, row_record(people, i));
    for (size_t i = 0; i < book->notes.count; i++) {
        char *note = printable_text(book->notes.items[i], LONGEST_NOTE);
        json_array_append_new(notes, json_string(note));
        free(note);
    }
    for (size_t i = 0; people->roster != NULL && i < people->roster->count; i++) {
        const Member *member = &people->roster->members[i];
        if (member->row == NULL && member->is_in_doubt)
            json_array_append_new(doubted, json_string(lasting_handle(people->roster, member)));
    }
    return json_pack("{si so sI so so so}", "format", LEDGER_FORMAT, "worth",
                     json_points(gradebook_worth(book, NULL)), "unmarked",
                     (json_int_t)marks_awaited(book), "notes", notes, "in_doubt", doubted,
                     "rows", rows);
}

json_t *ledger_load(const char *folder)
{
    char *path = format("%s/" LEDGER_FILE, folder);
    json_t *ledger = is_file(path) ? json_load_file(path, 0, NULL) : NULL;
    free(path);
    if (json_number(ledger, "format") == LEDGER_FORMAT &&
        json_is_array(json_object_get(ledger, "rows")))
        return ledger;
    json_decref(ledger);
    return NULL;
}

void ledger_save(const char *folder, const json_t *ledger)
{
    char *text = json_pretty(ledger);
    output_write(folder, LEDGER_FILE, text, strlen(text));
    free(text);
}
