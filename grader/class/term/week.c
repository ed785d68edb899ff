#include "class/term/week.h"

#include "base/files.h"
#include "base/json.h"
#include "class/disk_state.h"
#include "class/names.h"
#include "class/output.h"
#include "class/run.h"
#include "class/term/groups.h"
#include "class/term/ledger.h"
#include "class/term/times.h"

#include <stdlib.h>
#include <string.h>

static void set_option(Week *week, const char *name, const char *value)
{
    if (value != NULL)
        json_object_set_new(week->arguments.options, name, json_string_nocheck(value));
}

Week week_open(const Term *term, const Homework *homework)
{
    Week week = {.term = term,
                 .homework = homework,
                 .submissions = format("%s/%s", term->submissions, homework->id),
                 .out = format("%s/%s", term->out, homework->id),
                 .arguments.options = json_copy(term->arguments.options)};
    set_option(&week, "submissions", week.submissions);
    set_option(&week, "out", week.out);
    set_option(&week, "stage", homework->stage_names);
    set_option(&week, "marks", homework->marks);
    week.ledger = ledger_load(week.out);
    return week;
}

bool week_has_come(const Week *week)
{
    List names = folder_list(week->submissions);
    bool has_any = false;
    for (size_t i = 0; i < names.count; i++)
        has_any |= !is_litter(names.items[i]);
    list_free(&names);
    return has_any;
}

// The run adds rows to the files of marks, so those count with what it writes.
static char *fingerprint(const Week *week)
{
    Digest digest = week->inputs;
    digest_add_disk_state(&digest, week->out);
    List marks = marks_files(&(Marking){.path = week->homework->marks}, week->out);
    for (size_t i = 0; i < marks.count; i++)
        digest_add_file(&digest, marks.items[i]);
    list_free(&marks);
    return digest_hex(digest);
}

bool week_is_current(Week *week)
{
    const Homework *homework = week->homework;
    char *entry = json_dumps(homework->entry, JSON_SORT_KEYS | JSON_COMPACT);
    week->inputs = week->term->setting;
    digest_add_text(&week->inputs, entry);
    corrections_digest(&week->term->corrections, homework, &week->inputs);
    digest_add_file(&week->inputs, homework->times != NULL ? homework->times : "");
    digest_add_file(&week->inputs, homework->groups != NULL ? homework->groups : "");
    digest_add_disk_state(&week->inputs, week->submissions);
    char *now = fingerprint(week);
    bool is_current = strcmp(json_text(week->ledger, "fingerprint", ""), now) == 0;
    free(now);
    free(entry);
    return is_current;
}

static void apply_rules(const Week *week, const People *people)
{
    Moment *deadlines = must_alloc(people->book->count, sizeof *deadlines);
    corrections_apply(&week->term->corrections, week->homework, people, deadlines);
    times_apply(people, week->homework, deadlines);
    free(deadlines);
}

static void amend(void *context, Gradebook *book, Roster *roster)
{
    Week *week = context;
    if (roster != NULL)
        groups_split(book, roster);
    People people = people_index(book, roster);
    apply_rules(week, &people);
    json_decref(week->ledger);
    week->ledger = ledger_make(&people);
    people_free(&people);
}

static Roster *roster_of(Week *week)
{
    return week->roster.count > 0 ? &week->roster : NULL;
}

// The name under which somebody has handed in another assignment, or null.
static char *name_elsewhere(const Term *term, const char *name)
{
    char *found = NULL;
    for (size_t i = 0; i < term->syllabus.count && found == NULL; i++) {
        char *folder = format("%s/%s", term->submissions, term->syllabus.homework[i].id);
        Students others = is_folder(folder) ? students_find(folder, NULL) : (Students){0};
        for (size_t j = 0; j < others.count && found == NULL; j++) {
            if (names_equal(others.students[j].name, name))
                found = must_copy(others.students[j].name);
            else if (names_equal(others.students[j].stem, name))
                found = must_copy(others.students[j].stem);
        }
        students_free(&others);
        free(folder);
    }
    return found;
}

static bool is_a_group(const Roster *roster, const char *name)
{
    for (size_t i = 0; roster != NULL && i < roster->count; i++)
        if (names_equal(roster->members[i].group, name))
            return true;
    return false;
}

// Points for one who has handed in nothing need a row, and a page that gives their reason.
static void find_absent(const Week *week, const People *people, const Correction *correction,
                        List *absent)
{
    Meaning who = people_find(people, correction->student);
    if (who.places != NULL || who.is_ambiguous ||
        (who.member != NULL && who.member->is_in_doubt))
        return;
    bool has_points = correction_has_points(correction);
    if (!has_points && is_a_group(people->roster, correction->student))
        return;
    char *name = who.member != NULL ? must_copy(member_handle(people->roster, who.member))
                                    : name_elsewhere(week->term, correction->student);
    if (name == NULL)
        fatal("%s, line %zu: no student is \"%s\". %s", week->term->corrections.path,
              correction->line, correction->student,
              people->roster != NULL ? "That fits no submission, and no one row of the roster."
                                     : "Nobody has handed in work under that name.");
    bool is_listed = !has_points;
    for (size_t i = 0; i < absent->count; i++)
        is_listed |= names_equal(absent->items[i], name);
    if (!is_listed)
        list_add(absent, name);
    free(name);
}

// Tries the instructor's files on the bare names, and gives those who need an empty submission.
static List rehearse(Week *week)
{
    const Corrections *corrections = &week->term->corrections;
    Gradebook book = gradebook_of_names(week->term->course, &week->students);
    if (roster_of(week) != NULL) {
        roster_match(&week->roster, &book);
        groups_split(&book, &week->roster);
    }
    People people = people_index(&book, roster_of(week));
    apply_rules(week, &people);
    List absent = {0};
    for (size_t i = 0; i < corrections->count; i++)
        if (corrections->rows[i].homework == week->homework)
            find_absent(week, &people, &corrections->rows[i], &absent);
    people_free(&people);
    gradebook_free(&book);
    return absent;
}

static void add_empty_submission(Students *found, const char *name)
{
    char *stem = replace_all(name + strspn(name, "."), "/", " ");
    found->students = must_resize(found->students, found->count + 1, sizeof(Student));
    found->students[found->count++] =
        (Student){.name = must_copy(name), .lms = "", .lms_id = must_copy(""), .stem = stem};
}

void week_prepare(Week *week)
{
    syllabus_check_files(&week->term->syllabus, week->homework);
    week->students = class_find_students(week->submissions, week->out);
    week->roster = class_read_roster(&week->arguments);
    week->roster.pools_groups = week->homework->is_group_work;
    if (week->homework->groups != NULL)
        week->groups = people_regroup(&week->roster, week->homework->groups);
    List absent = rehearse(week);
    for (size_t i = 0; i < absent.count; i++)
        add_empty_submission(&week->students, absent.items[i]);
    list_free(&absent);
}

int week_grade(Week *week)
{
    char *title = format("%s: %s", week->term->syllabus.title, week->homework->title);
    TermRules rules = {.title = title,
                       .submissions = week->term->submissions,
                       .out = week->term->out,
                       .amend = amend,
                       .context = week};
    output_claim(week->out);
    output_guard(week->out);
    Merge merge = class_begin_merge(&week->arguments, roster_of(week));
    merge.term = &rules;
    ClassOutcome outcome =
        class_grade(week->term->course, &week->arguments, &week->students, &merge);
    if (outcome.is_finished) {
        char *now = fingerprint(week);
        json_object_set_new(week->ledger, "fingerprint", json_string(now));
        free(now);
    }
    ledger_save(week->out, week->ledger);
    output_release(week->out);
    free(title);
    return outcome.status;
}

void week_close(Week *week)
{
    free(week->submissions);
    free(week->out);
    json_decref(week->arguments.options);
    json_decref(week->ledger);
    students_free(&week->students);
    roster_free(&week->roster);
    sheet_free(&week->groups);
}
