#include "class/groups.h"

#include "base/json.h"
#include "class/names.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_STEM = 160
};

typedef struct {
    size_t size;   // How many members.
    size_t named;  // How many submissions bear its name.
    size_t owned;  // How many are a member's.
    size_t source; // The row of one that bears its name, or else of a member's.
    bool is_shared;
} Group;

typedef struct {
    Gradebook *book;
    const Roster *roster;
    json_t *places;   // For the letters of a group's name, the place of its first member.
    Group *groups;    // At those places.
    Group **group_of; // For each member; null for one who works alone.
    bool *has_own;    // For each member: whether some submission is theirs alone.
} Sharing;

const char *member_handle(const Roster *roster, const Member *member)
{
    const char *handles[] = {member->submission, member->name,   member->username,
                             member->email,      member->number, member->canvas_id,
                             member->identifier};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        if (roster_find(roster, handles[i]) == member)
            return handles[i];
    return member_label(member);
}

char *member_unique_name(const Roster *roster, const Member *member)
{
    const char *label = member_label(member);
    if (roster_find(roster, label) == member)
        return must_copy(label);
    const char *handle = member_handle(roster, member);
    return handle != label ? format("%s (%s)", label, handle)
                           : format("%s (%zu)", label, (size_t)(member - roster->members) + 1);
}

static Group *group_named(const Sharing *sharing, const char *name)
{
    char *letters = name_letters(name);
    const json_t *place = json_object_get(sharing->places, letters);
    free(letters);
    return place != NULL ? &sharing->groups[json_integer_value(place)] : NULL;
}

static void find_groups(Sharing *sharing)
{
    for (size_t i = 0; i < sharing->roster->count; i++) {
        const char *name = sharing->roster->members[i].group;
        char *letters = name_letters(name);
        if (letters[0] != '\0' && json_object_get(sharing->places, letters) == NULL)
            json_object_set_new(sharing->places, letters, json_integer((json_int_t)i));
        free(letters);
        sharing->group_of[i] = group_named(sharing, name);
        if (sharing->group_of[i] != NULL)
            sharing->group_of[i]->size++;
    }
}

static void count_submissions(Sharing *sharing)
{
    for (size_t i = 0; i < sharing->book->count; i++) {
        const Row *row = &sharing->book->rows[i];
        Group *group = group_named(sharing, row->header.student);
        // Canvas puts a member's number beside the group's name.
        if (group != NULL && roster_find(sharing->roster, row->header.student) == NULL) {
            group->named++;
            group->source = i;
            continue;
        }
        const Member *member = roster_find_row(sharing->roster, row);
        group = member != NULL ? sharing->group_of[member - sharing->roster->members] : NULL;
        if (group == NULL)
            continue;
        sharing->has_own[member - sharing->roster->members] = true;
        group->owned++;
        group->source = group->named == 0 ? i : group->source;
    }
}

// A stem names a file, and no other row may have it.
static void name_row(const Sharing *sharing, Row *row, const Member *member, size_t source)
{
    char *unique = member_unique_name(sharing->roster, member);
    char *name = printable_text(unique + strspn(unique, "."), LONGEST_STEM);
    for (char *at = name; (at = strpbrk(at, "/\t\n")) != NULL;)
        *at = ' ';
    bool is_taken = name[0] == '\0';
    for (const Row *other = sharing->book->rows; other < row; other++)
        is_taken |= other != &sharing->book->rows[source] && strcmp(other->student, name) == 0;
    free(row->student);
    free(row->header.stem);
    row->student = is_taken ? format("%s (%zu)", name, row->member) : must_copy(name);
    row->header.stem = must_copy(row->student);
    free(name);
    free(unique);
}

static void give_copy(const Sharing *sharing, size_t place)
{
    const Member *members = sharing->roster->members;
    const Group *group = sharing->group_of[place];
    Row *row = gradebook_copy_row(sharing->book, group->source);
    row->member = place + 1;
    row->group = must_copy(members[place].group);
    name_row(sharing, row, &members[place], group->source);
    for (size_t i = 0; i < sharing->roster->count; i++)
        if (i != place && sharing->group_of[i] == group &&
            (group->named == 0 || !sharing->has_own[i]))
            list_add(&row->partners, member_label(&members[i]));
}

static void settle(const Sharing *sharing, Group *group, const char *name, bool is_group_work)
{
    group->is_shared = group->named == 1 ||
                       (is_group_work && group->named == 0 && group->owned == 1 && group->size > 1);
    size_t count = group->named + group->owned;
    if (count > 1 && (is_group_work || group->named > 0))
        list_addf(&sharing->book->notes,
                  "The group \"%s\" has %zu submissions. A member who handed one in has its "
                  "grade, and no other. Leave only the one that is to count for all.",
                  name, count);
}

static void share_rows(Gradebook *book, const Roster *roster, bool is_group_work)
{
    Sharing sharing = {book,
                       roster,
                       json_object(),
                       must_alloc(roster->count, sizeof(Group)),
                       must_alloc(roster->count, sizeof(Group *)),
                       must_alloc(roster->count, sizeof(bool))};
    find_groups(&sharing);
    if (json_object_size(sharing.places) > 0)
        count_submissions(&sharing);
    for (size_t i = 0; i < roster->count; i++)
        if (sharing.groups[i].size > 0)
            settle(&sharing, &sharing.groups[i], roster->members[i].group, is_group_work);

    size_t count = book->count;
    bool *is_replaced = must_alloc(count, sizeof(bool));
    for (size_t i = 0; i < roster->count; i++) {
        const Group *group = sharing.group_of[i];
        if (group != NULL && group->is_shared && (group->named == 0 || !sharing.has_own[i])) {
            give_copy(&sharing, i);
            is_replaced[group->source] = true;
        }
    }
    for (size_t i = count; i-- > 0;)
        if (is_replaced[i])
            gradebook_drop_row(book, i);
    if (json_object_size(sharing.places) > 0)
        gradebook_sort(book);
    free(is_replaced);
    free(sharing.has_own);
    free(sharing.group_of);
    free(sharing.groups);
    json_decref(sharing.places);
}

void groups_match(Gradebook *book, Roster *roster, bool is_group_work)
{
    share_rows(book, roster, is_group_work);
    for (Member *member = roster->members; member < roster->members + roster->count; member++) {
        member->row = NULL;
        member->is_in_doubt = member->is_contested = false;
    }
    roster_match(roster, book);
}
