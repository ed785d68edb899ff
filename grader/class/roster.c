#include "class/roster.h"

#include "class/names.h"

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
    GROUP,
    SUBMISSION,
    COLUMN_COUNT
};

static const struct {
    const char *key;      // What HEADINGS calls it.
    const char *headings; // In English.
} columns[COLUMN_COUNT] = {
    [FULL_NAME] = {"name", "|fullname|studentname|name|student|"},
    [FIRST_NAME] = {"first", "|firstname|givenname|first|"},
    [LAST_NAME] = {"last", "|lastname|surname|familyname|last|"},
    [EMAIL] = {"email", "|emailaddress|email|mail|"},
    [USERNAME] = {"username", "|username|sisloginid|loginid|login|"},
    [NUMBER] = {"number", "|sisuserid|idnumber|studentid|studentnumber|"},
    [ID] = {"canvas", "|id|"},
    [IDENTIFIER] = {"identifier", "|identifier|"},
    [SECTION] = {"section", "|section|"},
    [GROUP] = {"group", "|group|groupname|team|groups|"},
    [SUBMISSION] = {"submission", "|submission|"},
};

const char *member_label(const Member *member)
{
    const char *labels[] = {member->name,      member->username,  member->email,
                            member->number,    member->canvas_id, member->identifier,
                            member->submission};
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

static Member read_member(const Sheet *sheet, size_t row, bool is_canvas)
{
    const char *id = sheet_cell(sheet, row, ID), *number = sheet_cell(sheet, row, NUMBER);
    const char *identifier = sheet_cell(sheet, row, IDENTIFIER);
    Member member = {.email = sheet_cell(sheet, row, EMAIL),
                     .username = sheet_cell(sheet, row, USERNAME),
                     .number = is_canvas || sheet->places[NUMBER] >= 0 ? number : id,
                     .canvas_id = is_canvas ? id : "",
                     .identifier = identifier,
                     .group = sheet_cell(sheet, row, GROUP),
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

// Gives the column of one "key=heading".
static int named_column(const char *pair)
{
    char *key = format("%.*s", (int)strcspn(pair, "="), pair);
    int column = 0;
    while (column < COLUMN_COUNT && !names_equal(key, columns[column].key))
        column++;
    free(key);
    if (column < COLUMN_COUNT && strchr(pair, '=') != NULL)
        return column;
    List keys = {0};
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        list_add(&keys, columns[i].key);
    fatal("HEADINGS has \"%s\". It takes pairs such as name=Nom,email=Courriel, for these "
          "columns: %s.",
          pair, list_join(&keys, ", "));
}

static Sheet read_sheet(const char *path, const char *named, bool *is_canvas)
{
    List pairs = list_split(named != NULL ? named : "", ','), keys = {0};
    const char *headings[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        headings[i] = columns[i].headings;
    for (size_t i = 0; i < pairs.count; i++) {
        int column = named_column(pairs.items[i]);
        char *letters = name_letters(strchr(pairs.items[i], '=') + 1);
        list_addf(&keys, "|%s|", letters);
        headings[column] = keys.items[i];
        free(letters);
    }
    Sheet sheet = sheet_read(path, headings, COLUMN_COUNT);
    for (size_t i = 0; i < pairs.count; i++)
        if (sheet.places[named_column(pairs.items[i])] < 0)
            fatal("%s has no column headed \"%s\"", path, strchr(pairs.items[i], '=') + 1);
    *is_canvas = sheet.places[ID] >= 0 &&
                 (headings[ID] != columns[ID].headings || is_from_canvas(&sheet));
    list_free(&keys);
    list_free(&pairs);
    return sheet;
}

Roster roster_read(const char *path, const char *headings)
{
    bool is_canvas = false;
    Roster roster = {.sheet = read_sheet(path, headings, &is_canvas)};
    const Sheet *sheet = &roster.sheet;
    roster.members = must_alloc(sheet->count, sizeof(Member));
    json_t *seen = json_object();
    for (size_t row = sheet->header; row < sheet->count; row++) {
        if (repeats_earlier_row(sheet, row, seen) || row == sheet->header)
            continue;
        Member member = read_member(sheet, row, is_canvas);
        if (member_label(&member)[0] != '\0' && !starts_with(member.name, "Points Possible"))
            roster.members[roster.count++] = member;
        else
            member_free(&member);
    }
    json_decref(seen);
    if (roster.count == 0)
        fatal("%s names no student. It needs a row of headings with Name, First name and Last "
              "name, Email, Username or ID, and then a row for each student. "
              "HEADINGS=name=Nom,email=Courriel names other headings.",
              path);
    roster_index(&roster);
    return roster;
}

void roster_free(Roster *roster)
{
    for (size_t i = 0; i < roster->count; i++)
        member_free(&roster->members[i]);
    free(roster->members);
    json_decref(roster->index);
    sheet_free(&roster->sheet);
}
