#include "class/roster.h"

#include <stdlib.h>
#include <string.h>

enum {
    FULL_NAME,
    FIRST_NAME,
    LAST_NAME,
    EMAIL,
    USERNAME,
    NUMBER,
    ID,
    IDENTIFIER,
    SECTION,
    SUBMISSION,
    COLUMN_COUNT
};

static const char *const headings[COLUMN_COUNT] = {
    [FULL_NAME] = "|fullname|studentname|name|student|",
    [FIRST_NAME] = "|firstname|givenname|first|",
    [LAST_NAME] = "|lastname|surname|familyname|last|",
    [EMAIL] = "|emailaddress|email|mail|",
    [USERNAME] = "|username|sisloginid|loginid|login|",
    [NUMBER] = "|sisuserid|idnumber|studentid|studentnumber|",
    [ID] = "|id|",
    [IDENTIFIER] = "|identifier|",
    [SECTION] = "|section|",
    [SUBMISSION] = "|submission|",
};

const char *member_label(const Member *member)
{
    const char *labels[] = {member->name,   member->username,  member->email,
                            member->number, member->canvas_id, member->submission};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (labels[i][0] != '\0')
            return labels[i];
    return "";
}

static void read_name(Member *member, const Sheet *sheet, size_t row)
{
    const char *full = sheet_cell(sheet, row, FULL_NAME);
    // Beside only one of the two halves, "Name" heads the other.
    const char *first =
        sheet->places[FIRST_NAME] < 0 ? full : sheet_cell(sheet, row, FIRST_NAME);
    const char *last = sheet->places[LAST_NAME] < 0 ? full : sheet_cell(sheet, row, LAST_NAME);
    if (first[0] != '\0' && last[0] != '\0' && first != last) {
        member->name = format("%s %s", first, last);
        member->other_order = format("%s %s", last, first);
        return;
    }
    const char *name = full[0] != '\0' ? full : first[0] != '\0' ? first : last;
    const char *cut = strchr(name, ',') != NULL ? strchr(name, ',') : strrchr(name, ' ');
    member->name = must_copy(name);
    member->other_order =
        cut != NULL ? format("%s %.*s", cut + 1, (int)(cut - name), name) : must_copy(name);
}

// Canvas trusts a number under ID above all else, so no other list's ID may pass for its own.
static bool is_from_canvas(const Sheet *sheet)
{
    const List *header = &sheet->rows[sheet->header];
    return list_contains(header, "ID") && list_contains(header, "Section") &&
           (strcmp(header->items[0], "Student") == 0 ||
            strcmp(header->items[0], "LastName") == 0);
}

static Member read_member(const Sheet *sheet, size_t row)
{
    const char *id = sheet_cell(sheet, row, ID), *number = sheet_cell(sheet, row, NUMBER);
    const char *identifier = sheet_cell(sheet, row, IDENTIFIER); // As "Participant 17".
    bool is_canvas = is_from_canvas(sheet);
    Member member = {.email = sheet_cell(sheet, row, EMAIL),
                     .username = sheet_cell(sheet, row, USERNAME),
                     .number = is_canvas || sheet->places[NUMBER] >= 0 ? number : id,
                     .canvas_id = is_canvas ? id : "",
                     .moodle_id = identifier + strcspn(identifier, "0123456789"),
                     .section = sheet_cell(sheet, row, SECTION),
                     .submission = sheet_cell(sheet, row, SUBMISSION)};
    read_name(&member, sheet, row);
    return member;
}

// A list pasted together from others repeats its headings, and sometimes a student.
static bool repeats_earlier_row(const Sheet *sheet, size_t row, json_t *seen)
{
    char *cells = list_join(&sheet->rows[row], "\n");
    bool is_seen = json_object_get(seen, cells) != NULL;
    json_object_set_new(seen, cells, json_true());
    free(cells);
    return is_seen;
}

static void member_free(Member *member)
{
    free(member->name);
    free(member->other_order);
}

Roster roster_read(const char *path)
{
    Roster roster = {.sheet = sheet_read(path, headings, COLUMN_COUNT)};
    const Sheet *sheet = &roster.sheet;
    roster.members = must_alloc(sheet->count, sizeof(Member));
    json_t *seen = json_object();
    for (size_t row = sheet->header; row < sheet->count; row++) {
        if (repeats_earlier_row(sheet, row, seen) || row == sheet->header)
            continue;
        Member member = read_member(sheet, row);
        if (member_label(&member)[0] != '\0' && !starts_with(member.name, "Points Possible"))
            roster.members[roster.count++] = member;
        else
            member_free(&member);
    }
    json_decref(seen);
    if (roster.count == 0)
        fatal("%s names no student. It needs a row of headings with Name, First name and Last "
              "name, Email, Username or ID, and then a row for each student.",
              path);
    return roster;
}

void roster_free(Roster *roster)
{
    for (size_t i = 0; i < roster->count; i++)
        member_free(&roster->members[i]);
    free(roster->members);
    sheet_free(&roster->sheet);
}
