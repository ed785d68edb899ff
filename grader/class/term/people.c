#include "class/term/people.h"

#include "base/json.h"
#include "class/names.h"

#include <stdlib.h>
#include <string.h>

// The kinds of key, each of which is its first letter.
enum {
    BY_STEM = 's',
    BY_MEMBER = 'm',
    BY_GROUP = 'g',
    BY_NAME = 'n',
    BY_NUMBER = '#'
};

static char *key_of(int kind, const char *text)
{
    char *plain = kind == BY_GROUP  ? name_letters(text)
                  : kind == BY_NAME ? name_key(text)
                                    : must_copy(text);
    char *key = format("%c%s", kind, plain);
    free(plain);
    return key;
}

static const json_t *look_up(const People *people, int kind, const char *text)
{
    char *key = key_of(kind, text);
    const json_t *places = json_object_get(people->index, key);
    free(key);
    return places;
}

static void add_key(People *people, int kind, const char *text, size_t place)
{
    char *key = key_of(kind, text);
    if (json_object_get(people->index, key) == NULL)
        json_object_set_new(people->index, key, json_array());
    json_array_append_new(json_object_get(people->index, key), json_integer((json_int_t)place));
    free(key);
}

People people_index(Gradebook *book, const Roster *roster)
{
    People people = {book, roster, must_alloc(book->count, sizeof(Member *)), json_object()};
    for (size_t i = 0; roster != NULL && i < roster->count; i++) {
        const Member *member = &roster->members[i];
        if (member->row == NULL)
            continue;
        char *number = format("%zu", i);
        people.members[member->row - book->rows] = member;
        add_key(&people, BY_MEMBER, number, (size_t)(member->row - book->rows));
        free(number);
    }
    for (size_t i = 0; i < book->count; i++) {
        const Row *row = &book->rows[i];
        add_key(&people, BY_STEM, row->header.stem, i);
        if (row->group != NULL) {
            add_key(&people, BY_GROUP, row->group, i);
            continue;
        }
        char *number = format("%s %s", row->header.lms, row->header.lms_id);
        add_key(&people, BY_NUMBER, number, i);
        add_key(&people, BY_NAME, row->header.student, i);
        if (!names_equal(row->header.student, row->header.stem))
            add_key(&people, BY_NAME, row->header.stem, i);
        free(number);
    }
    return people;
}

static Meaning meaning_of_member(const People *people, const Member *member)
{
    char *number = format("%zu", (size_t)(member - people->roster->members));
    Meaning meaning = {look_up(people, BY_MEMBER, number), member, false};
    free(number);
    return meaning;
}

Meaning people_find(const People *people, const char *text)
{
    const json_t *places = look_up(people, BY_STEM, text);
    if (places != NULL)
        return (Meaning){.places = places};
    const Member *member = people->roster != NULL ? roster_find(people->roster, text) : NULL;
    if (member != NULL)
        return meaning_of_member(people, member);
    if ((places = look_up(people, BY_GROUP, text)) != NULL)
        return (Meaning){.places = places};
    places = look_up(people, BY_NAME, text);
    if (json_array_size(places) > 1)
        return (Meaning){.is_ambiguous = true};
    // One namesake's submission does not say that the other is not meant.
    size_t namesakes = 0;
    for (size_t i = 0; people->roster != NULL && i < people->roster->count; i++)
        namesakes += names_equal(people->roster->members[i].name, text);
    return namesakes > 1 ? (Meaning){.is_ambiguous = true} : (Meaning){.places = places};
}

Meaning people_find_number(const People *people, const char *lms, const char *number)
{
    for (size_t i = 0; people->roster != NULL && i < people->roster->count; i++)
        if (strcmp(lms, "canvas") == 0 &&
            strcmp(people->roster->members[i].canvas_id, number) == 0)
            return meaning_of_member(people, &people->roster->members[i]);
    char *key = format("%s %s", lms, number);
    Meaning meaning = {.places = look_up(people, BY_NUMBER, key)};
    free(key);
    return meaning;
}

Row *people_row(const People *people, Meaning meaning, size_t i)
{
    const json_t *place = json_array_get(meaning.places, i);
    return place != NULL ? &people->book->rows[json_integer_value(place)] : NULL;
}

void people_free(People *people)
{
    free(people->members);
    json_decref(people->index);
}

Sheet people_regroup(Roster *roster, const char *path)
{
    enum {
        STUDENT,
        GROUP
    };
    static const char *const headings[] = {"|student|emailaddress|email|loginid|fullname|name|",
                                           "|group|groupname|team|"};
    Sheet sheet = sheet_read(path, headings, COUNT_OF(headings));
    if (sheet.places[STUDENT] < 0 || sheet.places[GROUP] < 0)
        fatal("%s, line 1: it needs columns headed student and group", path);
    for (size_t i = 0; i < roster->count; i++)
        roster->members[i].group = "";
    for (size_t row = sheet.header + 1; row < sheet.count; row++) {
        const char *name = sheet_cell(&sheet, row, STUDENT);
        const char *group = sheet_cell(&sheet, row, GROUP);
        if (group[0] == '\0' || sheet_repeats_headings(&sheet, row))
            continue;
        const Member *member = roster_find(roster, name);
        if (member == NULL)
            fatal("%s, line %zu: \"%s\" fits nobody on the roster, or more than one student",
                  path, sheet_line(&sheet, row), name);
        if (member->group[0] != '\0' && !names_equal(member->group, group))
            fatal("%s, line %zu: %s is already in the group \"%s\"", path,
                  sheet_line(&sheet, row), name, member->group);
        roster->members[member - roster->members].group = group;
    }
    return sheet;
}
