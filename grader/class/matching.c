// Pairs submissions with members of the roster. Clues are tried surest first, and the first
// that fits anybody decides: if it fits two, nobody gets the grade.
#include "base/json.h"
#include "class/roster.h"

#include <ctype.h>
#include <iconv.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

typedef enum {
    CLUE_GIVEN,      // The instructor's word.
    CLUE_LMS_ID,     // The number in a bulk download's name.
    CLUE_LOGIN,      // A username, an address or a number, in any case.
    CLUE_NAME,       // The name, in any case, without spaces and punctuation.
    CLUE_PLAIN_NAME, // The same without accents, which systems drop or store apart.
    CLUE_COUNT
} Clue;

typedef struct {
    json_t *members; // For each key, the array of the members that have it.
    iconv_t to_ascii;
} Index;

// Appends the character's look-alike in ASCII, and tells whether it has one.
static bool add_plain(const Index *index, Text *key, char *character, size_t size)
{
    char plain[16] = {0}, *end = plain;
    size_t room = sizeof plain - 1;
    if ((intptr_t)index->to_ascii == -1 ||
        iconv(index->to_ascii, &character, &size, &end, &room) == (size_t)-1 || plain[0] == '?')
        return false;
    for (const char *at = plain; *at != '\0'; at++)
        if (isalnum((unsigned char)*at))
            text_addf(key, "%c", tolower((unsigned char)*at));
    return true;
}

// Null when nothing is left of the text.
static char *key_of(const Index *index, Clue clue, const char *text)
{
    Text key = {0};
    text_addf(&key, "%d", clue);
    for (size_t size = 0, left = strlen(text); left > 0; text += size, left -= size) {
        wchar_t wide = 0;
        size = mbrtowc(&wide, text, left, &(mbstate_t){0});
        if (size > left)
            break;
        char lower[MB_LEN_MAX];
        size_t count = wcrtomb(lower, (wchar_t)towlower((wint_t)wide), &(mbstate_t){0});
        bool is_dropped = clue >= CLUE_NAME && size == 1 && !iswalnum((wint_t)wide);
        if (!is_dropped && !(clue == CLUE_PLAIN_NAME && add_plain(index, &key, lower, count)))
            text_add_bytes(&key, lower, count);
    }
    if (key.length > 1)
        return text_take(&key);
    free(key.data);
    return NULL;
}

static void add_key(Index *index, Clue clue, const char *text, size_t member)
{
    char *key = key_of(index, clue, text);
    if (key == NULL)
        return;
    if (json_object_get(index->members, key) == NULL)
        json_object_set_new(index->members, key, json_array());
    json_t *members = json_object_get(index->members, key);
    size_t count = json_array_size(members);
    if (count == 0 || (size_t)json_integer_value(json_array_get(members, count - 1)) != member)
        json_array_append_new(members, json_integer((json_int_t)member));
    free(key);
}

static void add_member(Index *index, const Member *member, size_t place)
{
    add_key(index, CLUE_GIVEN, member->submission, place);
    if (member->submission[0] != '\0')
        return;
    char *canvas = format("canvas %s", member->canvas_id);
    char *moodle = format("moodle %s", member->moodle_id);
    char *mailbox = format("%.*s", (int)strcspn(member->email, "@"), member->email);
    add_key(index, CLUE_LMS_ID, canvas, place);
    add_key(index, CLUE_LMS_ID, moodle, place);
    const char *logins[] = {member->username, member->email, mailbox, member->number,
                            member->canvas_id};
    for (size_t i = 0; i < COUNT_OF(logins); i++)
        add_key(index, CLUE_LOGIN, logins[i], place);
    for (Clue clue = CLUE_NAME; clue <= CLUE_PLAIN_NAME; clue++) {
        add_key(index, clue, member->name, place);
        add_key(index, clue, member->other_order, place);
    }
    free(canvas);
    free(moodle);
    free(mailbox);
}

// The members that the surest clue points to, or null.
static const json_t *find_candidates(const Index *index, const Row *row)
{
    const char *name = row->header.student, *lms = row->header.lms;
    char *id = format("%s %s", lms, row->header.lms_id);
    // A bulk download holds a name, which only by chance is somebody's login.
    const char *clues[CLUE_COUNT] = {row->student, id, lms[0] == '\0' ? name : "", name, name};
    const json_t *found = NULL;
    for (Clue clue = 0; clue < CLUE_COUNT && found == NULL; clue++) {
        char *key = key_of(index, clue, clues[clue]);
        found = key != NULL ? json_object_get(index->members, key) : NULL;
        free(key);
    }
    free(id);
    return found;
}

// Canvas gives a person one number for good. Moodle gives another for each assignment.
static bool is_namesake(const Member *member, const Row *row)
{
    return member->submission[0] == '\0' && member->canvas_id[0] != '\0' &&
           strcmp(row->header.lms, "canvas") == 0 &&
           strcmp(row->header.lms_id, member->canvas_id) != 0;
}

static void match_row(Roster *roster, const Index *index, const Row *row, List *notes)
{
    static const char remedy[] = "left out of the import files. A roster column headed "
                                 "Submission can give each student's name in the gradebook";
    const json_t *candidates = find_candidates(index, row);
    size_t count = json_array_size(candidates);
    if (count == 1 &&
        is_namesake(&roster->members[json_integer_value(json_array_get(candidates, 0))], row))
        count = 0;
    if (count != 1)
        list_addf(notes, "\"%s\" fits %s on the roster, and was %s.", row->student,
                  count == 0 ? "nobody" : "more than one student", remedy);
    for (size_t i = 0; i < count; i++) {
        Member *member = &roster->members[json_integer_value(json_array_get(candidates, i))];
        if (count > 1) {
            member->is_in_doubt = true;
        } else if (member->row != NULL || member->is_contested) {
            list_addf(notes, "\"%s\" is one of several submissions that fit %s. All were %s.",
                      row->student, member_label(member), remedy);
            member->row = NULL;
            member->is_in_doubt = member->is_contested = true;
        } else {
            member->row = row;
        }
    }
}

void roster_match(Roster *roster, Gradebook *book)
{
    Index index = {json_object(), iconv_open("ASCII//TRANSLIT", "UTF-8")};
    for (size_t i = 0; i < roster->count; i++)
        add_member(&index, &roster->members[i], i);
    for (size_t i = 0; i < book->count; i++)
        match_row(roster, &index, &book->rows[i], &book->notes);
    if ((intptr_t)index.to_ascii != -1)
        iconv_close(index.to_ascii);
    json_decref(index.members);
}
