// Pairs submissions with members of the roster. Clues are tried surest first, and the first
// that fits anybody decides: if it fits two, nobody gets the grade.
#include "base/json.h"
#include "class/names.h"
#include "class/roster.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    CLUE_GIVEN,      // The instructor's word.
    CLUE_LMS_ID,     // The number in a bulk download's name.
    CLUE_LOGIN,      // A username, an address or a number.
    CLUE_NAME,       // The name, without spaces and punctuation.
    CLUE_UNACCENTED, // The same without accents, which some systems drop.
    CLUE_COUNT
} Clue;

// What a submission's name says of its owner.
typedef struct {
    json_t *candidates;     // An array of places on the roster.
    const Member *numbered; // Who has its number, if that was not believed; or null.
    bool is_shared;         // Whether the work is that of all the candidates together.
} Match;

static char *unaccented_letters(const char *name)
{
    char *words = name_plain_words(name), *letters = replace_all(words, " ", "");
    free(words);
    return letters;
}

// Null when nothing is left of the text.
static char *key_of(Clue clue, const char *text)
{
    char *kept = clue == CLUE_UNACCENTED ? unaccented_letters(text)
                 : clue == CLUE_NAME     ? name_letters(text)
                                         : name_key(text);
    char *key = kept[0] != '\0' ? format("%d%s", clue, kept) : NULL;
    free(kept);
    return key;
}

static void add_key(json_t *index, Clue clue, const char *text, size_t member)
{
    char *key = key_of(clue, text);
    if (key == NULL)
        return;
    if (json_object_get(index, key) == NULL)
        json_object_set_new(index, key, json_array());
    json_t *members = json_object_get(index, key);
    size_t count = json_array_size(members);
    if (count == 0 || (size_t)json_integer_value(json_array_get(members, count - 1)) != member)
        json_array_append_new(members, json_integer((json_int_t)member));
    free(key);
}

static void add_member(json_t *index, const Member *member, size_t place)
{
    char *canvas = format("canvas %s", member->canvas_id);
    char *moodle = format("moodle %s", member->moodle_id);
    char *mailbox = format("%.*s", (int)strcspn(member->email, "@"), member->email);
    add_key(index, CLUE_GIVEN, member->submission, place);
    if (member->canvas_id[0] != '\0')
        add_key(index, CLUE_LMS_ID, canvas, place);
    if (member->moodle_id[0] != '\0')
        add_key(index, CLUE_LMS_ID, moodle, place);
    const char *logins[] = {member->username, member->email,     mailbox,
                            member->number,   member->canvas_id, member->identifier};
    for (size_t i = 0; i < COUNT_OF(logins); i++)
        add_key(index, CLUE_LOGIN, logins[i], place);
    for (Clue clue = CLUE_NAME; clue <= CLUE_UNACCENTED; clue++) {
        add_key(index, clue, member->name, place);
        add_key(index, clue, member->other_order, place);
    }
    free(canvas);
    free(moodle);
    free(mailbox);
}

void roster_index(Roster *roster)
{
    roster->index = json_object();
    for (size_t i = 0; i < roster->count; i++)
        add_member(roster->index, &roster->members[i], i);
}

static const json_t *look_up(const json_t *index, Clue clue, const char *text)
{
    char *key = key_of(clue, text);
    const json_t *found = key != NULL ? json_object_get(index, key) : NULL;
    free(key);
    return found;
}

static Member *member_at(const Roster *roster, const json_t *places, size_t i)
{
    return &roster->members[json_integer_value(json_array_get(places, i))];
}

// Whether each word of `name` is a word of `text`, which may add a group or a middle name.
static bool has_words_of(const char *text, const char *name)
{
    char *plain_text = name_plain_words(text), *plain_name = name_plain_words(name);
    List present = list_words(plain_text), needed = list_words(plain_name);
    bool has_all = needed.count > 0;
    for (size_t i = 0; i < needed.count; i++)
        has_all = has_all && list_contains(&present, needed.items[i]);
    list_free(&present);
    list_free(&needed);
    free(plain_text);
    free(plain_name);
    return has_all;
}

static bool has_letters_of(const char *text, const char *name)
{
    char *one = unaccented_letters(text), *other = unaccented_letters(name);
    bool are_same = one[0] != '\0' && strcmp(one, other) == 0;
    free(one);
    free(other);
    return are_same;
}

static bool bears_name_of(const char *text, const Member *member)
{
    return has_words_of(text, member->name) || has_letters_of(text, member->name) ||
           has_letters_of(text, member->other_order);
}

// In Moodle a group's folder has the group's id in the place of a participant's, so a number
// counts only beside its owner's name, or beside the word that blind marking puts for all.
static bool trusts_moodle_number(const Member *member, const Result *work)
{
    char *blind = format("%s %s", work->student, work->lms_id);
    bool is_blind =
        names_equal(work->student, "Participant") || has_letters_of(blind, member->identifier);
    free(blind);
    return is_blind || bears_name_of(work->student, member);
}

// Canvas's number is a person's even for a group. But with an underscore in the name it is not
// sure which of the numbers is that one, and an anonymous id may be all digits.
static bool trusts_canvas_number(const Member *member, const Result *work)
{
    return strchr(work->student, '_') == NULL || bears_name_of(work->student, member) ||
           has_letters_of(work->student, member->group);
}

// Canvas gives a person one number for good. Moodle gives another for each assignment.
static bool is_namesake(const Member *member, const Result *work)
{
    return member->canvas_id[0] != '\0' && strcmp(work->lms, "canvas") == 0 &&
           strcmp(work->lms_id, member->canvas_id) != 0;
}

static void try_clue(const Roster *roster, const Result *work, Clue clue, const char *text,
                     Match *match)
{
    const json_t *found = look_up(roster->index, clue, text);
    for (size_t i = 0; i < json_array_size(found); i++) {
        const Member *member = member_at(roster, found, i);
        if (clue != CLUE_GIVEN && (member->submission[0] != '\0' || is_namesake(member, work)))
            continue;
        if (clue == CLUE_LMS_ID &&
            !(strcmp(work->lms, "moodle") == 0 ? trusts_moodle_number(member, work)
                                               : trusts_canvas_number(member, work)))
            match->numbered = member;
        else
            json_array_append(match->candidates, json_array_get(found, i));
    }
}

// Groups may be set after the index is made. Moodle lists a member's several with commas.
static json_t *index_groups(const Roster *roster)
{
    json_t *groups = json_object();
    for (size_t i = 0; i < roster->count; i++) {
        List names = list_split(roster->members[i].group, ',');
        list_add(&names, roster->members[i].group);
        for (size_t j = 0; j < names.count; j++) {
            add_key(groups, CLUE_GIVEN, names.items[j], i);
            add_key(groups, CLUE_NAME, names.items[j], i);
        }
        list_free(&names);
    }
    return groups;
}

// The members of the group that the work is named for, or null. Systems drop punctuation from
// a name, so "Team 1.1" and "Team 11" are told apart by the one member that is known, if any.
static const json_t *find_group(const Roster *roster, const json_t *groups, const char *name,
                                const Member *known)
{
    const json_t *exact = look_up(groups, CLUE_GIVEN, name);
    if (known != NULL && has_letters_of(name, known->group))
        return look_up(groups, CLUE_GIVEN, known->group);
    const json_t *loose = look_up(groups, CLUE_NAME, name);
    if (exact != NULL || loose == NULL)
        return exact;
    exact = look_up(groups, CLUE_GIVEN, member_at(roster, loose, 0)->group);
    return json_equal(exact, loose) ? loose : NULL;
}

static bool holds(const json_t *places, const json_t *place)
{
    bool found = false;
    for (size_t i = 0; i < json_array_size(places); i++)
        found = found || json_equal(json_array_get(places, i), place);
    return found;
}

// A name that is a group's, and also that of somebody outside it, decides nothing.
static void widen_to_group(const Roster *roster, const json_t *groups, const Result *work,
                           Match *match)
{
    size_t persons = json_array_size(match->candidates);
    const json_t *group =
        find_group(roster, groups, work->student,
                   persons == 1 ? member_at(roster, match->candidates, 0) : NULL);
    if (group == NULL)
        return;
    match->is_shared = true;
    for (size_t i = 0; i < persons; i++)
        match->is_shared &= holds(group, json_array_get(match->candidates, i));
    for (size_t i = 0; i < json_array_size(group); i++)
        if (member_at(roster, group, i)->submission[0] == '\0' &&
            !holds(match->candidates, json_array_get(group, i)))
            json_array_append(match->candidates, json_array_get(group, i));
}

static Match match_of(const Roster *roster, const json_t *groups, const Row *row)
{
    Match match = {.candidates = json_array()};
    const Result *work = &row->header;
    char *id = format("%s %s", work->lms, work->lms_id);
    const struct {
        Clue clue;
        const char *text;
    } tries[] = {{CLUE_GIVEN, work->stem},
                 {CLUE_GIVEN, row->student},
                 {CLUE_LMS_ID, id},
                 // A bulk download holds a name, which only by chance is somebody's login.
                 {CLUE_LOGIN, work->lms[0] == '\0' ? work->student : ""},
                 {CLUE_NAME, work->student},
                 {CLUE_UNACCENTED, work->student}};
    Clue last = CLUE_GIVEN;
    for (size_t i = 0; i < COUNT_OF(tries) && json_array_size(match.candidates) == 0; i++) {
        last = tries[i].clue;
        try_clue(roster, work, last, tries[i].text, &match);
    }
    match.is_shared = last == CLUE_GIVEN;
    if (last != CLUE_GIVEN)
        widen_to_group(roster, groups, work, &match);
    free(id);
    return match;
}

const Member *roster_find(const Roster *roster, const char *text)
{
    const json_t *found = NULL;
    for (Clue clue = 0; clue < CLUE_COUNT && found == NULL; clue++)
        found = look_up(roster->index, clue, text);
    return json_array_size(found) == 1 ? member_at(roster, found, 0) : NULL;
}

static void note_unmatched(const Row *row, Match match, List *notes)
{
    Text note = {0};
    text_addf(&note, "\"%s\" fits %s on the roster, and was left out of the import files. ",
              row->student,
              json_array_size(match.candidates) == 0 ? "nobody" : "more than one student");
    if (match.numbered != NULL)
        text_addf(&note,
                  "Its number is that of %s, but its name is not. If it is a group's, give "
                  "the roster a column headed Group. If not, a",
                  member_label(match.numbered));
    else
        text_add(&note, "A");
    text_add(&note, " roster column headed Submission can give each student's name in the "
                    "gradebook.");
    list_adopt(notes, text_take(&note));
}

static void give_row(Member *member, const Row *row, List *notes)
{
    if (member->row != NULL || member->is_contested) {
        list_addf(notes,
                  "\"%s\" is one of several submissions that fit %s. All were left out of the "
                  "import files. A roster column headed Submission can say which is theirs.",
                  row->student, member_label(member));
        member->row = NULL;
        member->is_in_doubt = member->is_contested = true;
        return;
    }
    member->row = row;
}

// Canvas names a group's work for the group, and numbers it for one member.
static void note_other_name(const Member *member, const Row *row, List *notes)
{
    if (strcmp(row->header.lms, "canvas") == 0 && member->name[0] != '\0' &&
        !bears_name_of(row->header.student, member))
        list_addf(notes,
                  "\"%s\" went to %s, by its number. If it is a group's, the other members "
                  "need a roster column headed Group.",
                  row->student, member_label(member));
}

// A member without work gets their partners', if those have just one between them.
static void pool_groups(Roster *roster, const json_t *groups, List *notes)
{
    for (Member *member = roster->members; member < roster->members + roster->count; member++) {
        if (member->row != NULL || member->is_in_doubt)
            continue;
        const json_t *group = look_up(groups, CLUE_GIVEN, member->group);
        const Row *work = NULL;
        for (size_t i = 0; i < json_array_size(group); i++) {
            const Row *theirs = member_at(roster, group, i)->row;
            member->is_in_doubt |= theirs != NULL && work != NULL && theirs != work;
            work = theirs != NULL ? theirs : work;
        }
        member->row = member->is_in_doubt ? NULL : work;
        if (member->is_in_doubt)
            list_addf(notes, "%s has no grade: the others of %s handed in different work.",
                      member_label(member), member->group);
    }
}

void roster_match(Roster *roster, Gradebook *book)
{
    json_t *groups = index_groups(roster);
    for (Member *member = roster->members; member < roster->members + roster->count; member++) {
        member->row = NULL;
        member->is_in_doubt = member->is_contested = false;
    }
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        Match match = match_of(roster, groups, row);
        size_t count = json_array_size(match.candidates);
        if (count == 0 || (count > 1 && !match.is_shared))
            note_unmatched(row, match, &book->notes);
        else if (!match.is_shared)
            note_other_name(member_at(roster, match.candidates, 0), row, &book->notes);
        for (size_t i = 0; i < count; i++) {
            Member *member = member_at(roster, match.candidates, i);
            if (count == 1 || match.is_shared)
                give_row(member, row, &book->notes);
            else
                member->is_in_doubt = true;
        }
        json_decref(match.candidates);
    }
    if (roster->pools_groups)
        pool_groups(roster, groups, &book->notes);
    json_decref(groups);
}
