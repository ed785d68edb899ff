#include "class/term/times.h"

#include "base/files.h"
#include "base/json.h"
#include "class/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DAY = 24 * 60 * 60,
    NAMES_IN_A_NOTE = 8
};

enum {
    STUDENT,
    SUBMITTED,
    EMAIL,
    MOODLE_ID, // As "Participant 17".
    CANVAS_ID,
    GROUP,
    ASSIGNMENT,
    COLUMN_COUNT
};

// Our own file, Moodle's grading worksheet, and Canvas's report of late assignments.
static const char *const headings[COLUMN_COUNT] = {
    [STUDENT] = "|student|fullname|studentname|name|username|",
    [SUBMITTED] = "|submitted|lastmodifiedsubmission|submitteddate|submittedat|submissiondate|",
    [EMAIL] = "|emailaddress|email|",
    [MOODLE_ID] = "|identifier|",
    [CANVAS_ID] = "|userid|canvasuserid|studentid|",
    [GROUP] = "|group|",
    [ASSIGNMENT] = "|assignment|assignmentname|"};

typedef struct {
    const People *people;
    const Homework *homework;
    Moment *times;        // For each row; `{0}` if it is unknown.
    bool lists_only_late; // Whether the file leaves out those who were on time.
    bool has_local_times;
} Reading;

// @p place is the file and the line.
static void enter_time(Reading *reading, Meaning who, const char *name, const char *text,
                       const char *place)
{
    if (text[0] == '\0' || strcmp(text, "-") == 0)
        return;
    Moment moment;
    const char *fault = moment_read(text, reading->homework->clock, &moment);
    if (fault != NULL)
        fatal("%s: the time \"%s\" %s", place, text, fault);
    reading->has_local_times |= !moment.has_offset;
    Gradebook *book = reading->people->book;
    if (who.places == NULL)
        list_addf(&book->notes, "%s: the time was not used, since \"%s\" fits %s.", place, name,
                  who.is_ambiguous ? "more than one student" : "no submission");
    // It is the last upload that gets graded.
    const Row *row = NULL;
    for (size_t i = 0; (row = people_row(reading->people, who, i)) != NULL; i++)
        if (moment.seconds > reading->times[row - book->rows].seconds)
            reading->times[row - book->rows] = moment;
}

// A group's folder bears the group's id, which may be some participant's too.
static Meaning find_participant(const People *people, const char *identifier, const char *name)
{
    const char *number = identifier + strcspn(identifier, "0123456789");
    Meaning who = people_find_number(people, "moodle", number);
    const Row *row = people_row(people, who, 0);
    char *folder = name_letters(row != NULL ? row->header.student : "");
    char *own = name_letters(name), *blind = name_letters(identifier);
    bool agrees = row != NULL &&
                  ((own[0] != '\0' && ends_with(folder, own)) || starts_with(blind, folder));
    free(blind);
    free(own);
    free(folder);
    return agrees ? who : (Meaning){0};
}

static Meaning find_owner(const People *people, const Sheet *sheet, size_t row)
{
    const char *name = sheet_cell(sheet, row, STUDENT);
    const char *number = sheet_cell(sheet, row, CANVAS_ID);
    Meaning who = find_participant(people, sheet_cell(sheet, row, MOODLE_ID), name);
    if (who.places == NULL && number[0] != '\0')
        who = people_find_number(people, "canvas", number);
    const char *clues[] = {sheet_cell(sheet, row, EMAIL), name, number,
                           sheet_cell(sheet, row, GROUP)};
    bool is_ambiguous = false;
    for (size_t i = 0; i < COUNT_OF(clues) && who.places == NULL && who.member == NULL; i++) {
        if (clues[i][0] != '\0')
            who = people_find(people, clues[i]);
        is_ambiguous |= who.is_ambiguous;
    }
    who.is_ambiguous = is_ambiguous;
    return who;
}

static bool is_about(const Homework *homework, const char *assignment)
{
    char *given = name_letters(assignment), *id = name_letters(homework->id);
    char *title = name_letters(homework->title);
    bool fits = given[0] == '\0' || strcmp(given, id) == 0 || strcmp(given, title) == 0;
    free(title);
    free(id);
    free(given);
    return fits;
}

static void read_sheet(Reading *reading, const char *path)
{
    Sheet sheet = sheet_read(path, headings, COLUMN_COUNT);
    int name_column = STUDENT;
    while (name_column <= CANVAS_ID &&
           (name_column == SUBMITTED || sheet.places[name_column] < 0))
        name_column++;
    if (sheet.places[SUBMITTED] < 0 || name_column > CANVAS_ID)
        fatal("%s, line 1: it needs columns headed student and submitted", path);
    size_t used = 0, others = 0;
    for (size_t row = sheet.header + 1; row < sheet.count; row++) {
        const char *text = sheet_cell(&sheet, row, SUBMITTED);
        if (text[0] == '\0' || sheet_repeats_headings(&sheet, row))
            continue;
        if (!is_about(reading->homework, sheet_cell(&sheet, row, ASSIGNMENT))) {
            others++;
            continue;
        }
        char *place = format("%s, line %zu", path, sheet_line(&sheet, row));
        enter_time(reading, find_owner(reading->people, &sheet, row),
                   sheet_cell(&sheet, row, name_column), text, place);
        free(place);
        used++;
    }
    reading->lists_only_late =
        used > 0 && sheet.places[ASSIGNMENT] >= 0 &&
        names_equal(sheet_cell(&sheet, sheet.header, SUBMITTED), "Submitted Date");
    if (used == 0 && others > 0)
        list_addf(&reading->people->book->notes,
                  "%s has no row for \"%s\". If it calls the assignment otherwise, give that "
                  "name as its \"title\" in the syllabus.",
                  path, reading->homework->title);
    sheet_free(&sheet);
}

// What Canvas's API gives for an assignment's submissions.
static void read_json(Reading *reading, const char *path)
{
    json_t *list = json_must_load(path);
    if (!json_is_array(list))
        fatal("%s, line 1: it is not a list of Canvas's submissions", path);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i),
                     *user = json_object_get(entry, "user_id");
        char *place = format("%s, submission %zu", path, i + 1);
        if (user == NULL || json_object_get(entry, "submitted_at") == NULL)
            fatal("%s: it needs \"user_id\" and \"submitted_at\"", place);
        char *number = json_is_string(user)
                           ? must_copy(json_string_value(user))
                           : format("%lld", (long long)json_integer_value(user));
        enter_time(reading, people_find_number(reading->people, "canvas", number), number,
                   json_text(entry, "submitted_at", ""), place);
        free(number);
        free(place);
    }
    json_decref(list);
}

// The work of a group came when its last member sent it.
static Moment time_of(const Reading *reading, size_t place)
{
    const Gradebook *book = reading->people->book;
    const char *group = book->rows[place].group;
    Moment latest = reading->times[place];
    for (size_t i = 0; group != NULL && i < book->count; i++)
        if (reading->times[i].seconds > latest.seconds && book->rows[i].group != NULL &&
            strcmp(book->rows[i].path, book->rows[place].path) == 0)
            latest = reading->times[i];
    return latest;
}

static Lateness lateness_of(const Homework *homework, Moment submitted, Moment due)
{
    if (submitted.seconds <= due.seconds)
        return (Lateness){0};
    long days = (long)ceil((submitted.seconds - due.seconds) / DAY);
    bool is_too_late = (double)days > homework->days;
    double penalty = is_too_late ? 1 : fmin(1, homework->per_day * (double)days);
    char *came = moment_text(submitted, due.offset), *deadline = moment_text(due, due.offset);
    Text words = {0};
    text_addf(&words, "Handed in on %s, and due on %s: %ld day%s late.", came, deadline, days,
              plural((unsigned long long)days));
    if (is_too_late && homework->days > 0)
        text_addf(&words, " After %g day%s the work earns no points.", homework->days,
                  plural((unsigned long long)homework->days));
    else if (is_too_late)
        text_add(&words, " Late work earns no points.");
    else if (penalty > 0)
        text_addf(&words, " Each started day costs %.6g%% of the earned points: %.6g%% in all.",
                  100 * homework->per_day, 100 * penalty);
    else
        text_add(&words, " That costs nothing.");
    free(deadline);
    free(came);
    return (Lateness){.days = days, .penalty = penalty, .words = text_take(&words)};
}

static void note_names(Gradebook *book, const char *opening, const List *names)
{
    for (size_t first = 0; first < names->count; first += NAMES_IN_A_NOTE) {
        size_t left = names->count - first;
        List some = {names->items + first, left < NAMES_IN_A_NOTE ? left : NAMES_IN_A_NOTE};
        char *joined = list_join(&some, "; ");
        list_addf(&book->notes, "%s: %s.", opening, joined);
        free(joined);
    }
}

static bool has_work(const Gradebook *book, const Row *row)
{
    for (size_t i = 0; i < book->course->stage_count; i++)
        if (row->grades[i].has_proof || (row->grades[i].status != STATUS_NOT_STARTED &&
                                         row->grades[i].status != STATUS_UNGRADED))
            return true;
    return false;
}

void times_apply(const People *people, const Homework *homework, const Moment *deadlines)
{
    Gradebook *book = people->book;
    Reading reading = {people, homework, .times = must_alloc(book->count, sizeof(Moment))};
    if (homework->times != NULL)
        (ends_with(homework->times, ".json") ? read_json : read_sheet)(&reading,
                                                                       homework->times);
    List unknown = {0};
    for (size_t i = 0; i < book->count; i++) {
        Row *row = &book->rows[i];
        Moment submitted = time_of(&reading, i);
        Moment due = deadlines[i].seconds > 0 ? deadlines[i] : homework->due;
        if (due.seconds > 0 && submitted.seconds > 0) {
            row->lateness = lateness_of(homework, submitted, due);
        } else if (due.seconds > 0 && !reading.lists_only_late && has_work(book, row)) {
            row->lateness.is_unknown = true;
            list_add(&unknown, row->student);
        }
    }
    note_names(book, "The time of submission is unknown, which costs nothing", &unknown);
    if (reading.has_local_times && homework->clock.zone == NULL && homework->has_due)
        list_addf(&book->notes,
                  "%s has times without an offset. They were read with the deadline's. Where "
                  "clocks change for the summer, give the syllabus a \"timezone\".",
                  homework->times);
    list_free(&unknown);
    free(reading.times);
}
