#include "class/term/groups.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_STEM = 160
};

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

// A stem names a file, and no other row may have it.
static void name_row(const Gradebook *book, Row *row, const Roster *roster,
                     const Member *member)
{
    char *unique = member_unique_name(roster, member);
    char *name = printable_text(unique + strspn(unique, "."), LONGEST_STEM);
    for (char *at = name; (at = strpbrk(at, "/\t\n")) != NULL;)
        *at = ' ';
    bool is_taken = name[0] == '\0';
    for (const Row *other = book->rows; other < row; other++)
        is_taken |= (other->group != NULL || strcmp(other->path, row->path) != 0) &&
                    strcmp(other->student, name) == 0;
    free(row->student);
    free(row->header.stem);
    row->student = is_taken ? format("%s #%zu", name, (size_t)(member - roster->members) + 1)
                            : must_copy(name);
    row->header.stem = must_copy(row->student);
    free(name);
    free(unique);
}

// @p sources has each member's row, by its place.
static void give_copy(Gradebook *book, const Roster *roster, const size_t *sources,
                      size_t place)
{
    const Member *member = &roster->members[place];
    Row *row = gradebook_copy_row(book, sources[place]);
    // A member of several groups has them all in one cell.
    bool has_one = member->group[0] != '\0' && strchr(member->group, ',') == NULL;
    row->group = must_copy(has_one ? member->group : row->header.student);
    name_row(book, row, roster, member);
    for (size_t i = 0; i < roster->count; i++)
        if (i != place && sources[i] == sources[place])
            list_add(&row->partners, member_label(&roster->members[i]));
}

static int compare_places(const void *left, const void *right)
{
    const Row *one = *(const Row *const *)left, *other = *(const Row *const *)right;
    int order = strcasecmp(one->student, other->student);
    return order != 0 ? order : strcmp(one->student, other->student);
}

// Sorts the rows without the replaced ones, which have no name, and points the members at theirs.
static void reorder(Gradebook *book, Roster *roster, const size_t *places)
{
    const Row **order = must_alloc(book->count, sizeof(Row *));
    size_t count = 0, *moved = must_alloc(book->count, sizeof(size_t));
    for (size_t i = 0; i < book->count; i++)
        if (book->rows[i].student != NULL)
            order[count++] = &book->rows[i];
    qsort(order, count, sizeof(Row *), compare_places);
    Row *rows = must_alloc(count, sizeof(Row));
    for (size_t i = 0; i < count; i++) {
        rows[i] = *order[i];
        moved[order[i] - book->rows] = i;
    }
    for (size_t i = 0; i < roster->count; i++)
        roster->members[i].row = places[i] != SIZE_MAX ? &rows[moved[places[i]]] : NULL;
    free(book->rows);
    book->rows = rows;
    book->count = count;
    free(moved);
    free(order);
}

void groups_split(Gradebook *book, Roster *roster)
{
    size_t count = book->count, *owners = must_alloc(count, sizeof(size_t));
    size_t *sources = must_alloc(roster->count, sizeof(size_t));
    size_t *places = must_alloc(roster->count, sizeof(size_t));
    for (size_t i = 0; i < roster->count; i++) {
        const Row *row = roster->members[i].row;
        places[i] = sources[i] = row != NULL ? (size_t)(row - book->rows) : SIZE_MAX;
        if (row != NULL)
            owners[sources[i]]++;
    }
    for (size_t i = 0; i < roster->count; i++) {
        if (sources[i] != SIZE_MAX && owners[sources[i]] > 1) {
            places[i] = book->count;
            give_copy(book, roster, sources, i);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (owners[i] > 1) {
            gradebook_free_row(book, &book->rows[i]);
            book->rows[i] = (Row){0};
        }
    }
    reorder(book, roster, places);
    free(places);
    free(sources);
    free(owners);
}
