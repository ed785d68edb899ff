#include "class/term/term.h"

#include "base/files.h"
#include "base/json.h"
#include "class/disk_state.h"
#include "class/output.h"
#include "class/run.h"
#include "class/term/ledger.h"
#include "class/term/week.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Until the syllabus is read, any folder of the output may be an assignment's.
static void guard_folders(const char *out, const char *only)
{
    List names = folder_list(out);
    for (size_t i = 0; i < names.count; i++) {
        char *folder = format("%s/%s", out, names.items[i]);
        json_t *ledger =
            only == NULL || strcmp(only, names.items[i]) == 0 ? ledger_load(folder) : NULL;
        if (ledger != NULL)
            output_guard(folder);
        json_decref(ledger);
        free(folder);
    }
    list_free(&names);
}

static void take_setting(Term *term, const char *name, const char *value)
{
    const char *typed = argument(&term->arguments, name, NULL);
    if (value != NULL && typed != NULL && strcmp(value, typed) != 0)
        fatal("%s has \"%s\", so the command cannot give another", term->syllabus.path, name);
    if (value != NULL)
        json_object_set_new(term->arguments.options, name, json_string_nocheck(value));
}

static void take_settings(Term *term)
{
    const Syllabus *syllabus = &term->syllabus;
    if (argument(&term->arguments, "stage", NULL) != NULL ||
        argument(&term->arguments, "marks", NULL) != NULL)
        fatal("in a term, each assignment has its own \"stages\" and \"marks\" in %s. "
              "ASSIGNMENT=id grades only one.",
              syllabus->path);
    take_setting(term, "roster", syllabus->roster);
    take_setting(term, "private", syllabus->private_tests);
    take_setting(term, "markers", syllabus->markers);
    take_setting(term, "seed", json_text(syllabus->root, "seed", NULL));
    take_setting(term, "headings", json_text(syllabus->root, "headings", NULL));
    take_setting(term, "blind",
                 json_is_true(json_object_get(syllabus->root, "blind")) ? "on" : NULL);
}

static Digest digest_setting(const Term *term)
{
    static const char *const parts[] = {"build/grader-class", "build/warden", "exercises",
                                        "solutions",          "grader",       "lessons"};
    const Arguments *arguments = &term->arguments;
    Digest digest = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char *path = course_path(term->course, "%s", parts[i]);
        digest_add_disk_state(&digest, path);
        free(path);
    }
    char *compiler = path_of_command(argument(arguments, "cc", "cc"));
    digest_add_disk_state(&digest, compiler);
    free(compiler);
    digest_add_disk_state(&digest, argument(arguments, "private", NULL));
    digest_add_file(&digest, argument(arguments, "roster", ""));
    json_t *options = json_copy(arguments->options);
    json_object_del(options, "assignment");
    json_object_del(options, "jobs");
    json_object_set_new(options, "locate", json_boolean(arguments_want_suspects(arguments)));
    List settings = {0};
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(options, name, value)
    {
        list_addf(&settings, "%s=%s", name,
                  json_is_string(value) ? json_string_value(value)
                  : json_is_true(value) ? "on"
                                        : "");
    }
    list_sort(&settings);
    for (size_t i = 0; i < settings.count; i++)
        digest_add_text(&digest, settings.items[i]);
    digest_add_text(&digest, term->syllabus.title);
    digest_add_text(&digest, json_text(term->syllabus.root, "timezone", NULL));
    list_free(&settings);
    json_decref(options);
    return digest;
}

static void note_stray_folders(const Term *term, List *notes)
{
    List names = folder_list(term->submissions);
    for (size_t i = 0; i < names.count; i++) {
        const Homework *homework = syllabus_find(&term->syllabus, names.items[i]);
        char *path = format("%s/%s", term->submissions, names.items[i]);
        bool is_known = homework != NULL && strcmp(homework->id, names.items[i]) == 0;
        if (!is_litter(names.items[i]) && !is_known &&
            (is_folder(path) || archive_suffix(path) != NULL))
            list_addf(notes, "%s is not the folder of an assignment, and was not graded.",
                      path);
        free(path);
    }
    list_free(&names);
}

// What is left to do in an assignment that this run has no cause to look at.
static void recall(const Week *week)
{
    const char *id = week->homework->id;
    say_line("%s: unchanged", id);
    const json_t *notes = json_object_get(week->ledger, "notes");
    for (size_t i = 0; json_is_string(json_array_get(notes, i)); i++)
        say_line("%s: %s", id, json_string_value(json_array_get(notes, i)));
    if (json_number(week->ledger, "unmarked") > 0)
        say_line("%s: proofs to mark: %g", id, json_number(week->ledger, "unmarked"));
}

// Tells whether the assignment has to be graded.
static bool look_at(Week *week, bool is_asked_for, List *notes)
{
    const char *id = week->homework->id;
    if (!week_has_come(week)) {
        if (is_asked_for)
            fatal("there are no submissions in %s", week->submissions);
        if (week->ledger == NULL)
            say_line("%s: nothing in %s yet", id, week->submissions);
        else
            list_addf(notes,
                      "%s keeps the grades of its last run, and takes no new adjustments: %s "
                      "is gone. Delete %s to drop them.",
                      id, week->submissions, week->out);
        return false;
    }
    if (week_is_current(week)) {
        recall(week);
        return false;
    }
    week_prepare(week);
    return true;
}

// Every assignment's files are checked before the first is graded.
static int grade_weeks(const Term *term, Week *weeks, const char *only, List *notes)
{
    size_t count = term->syllabus.count;
    const Homework *chosen = only != NULL ? syllabus_find(&term->syllabus, only) : NULL;
    if (only != NULL && chosen == NULL)
        fatal("%s has no assignment \"%s\"", term->syllabus.path, only);
    bool *is_due = must_alloc(count, sizeof *is_due);
    for (size_t i = 0; i < count; i++)
        if (chosen == NULL || chosen == weeks[i].homework)
            is_due[i] = look_at(&weeks[i], chosen != NULL, notes);
    for (size_t i = 0; i < count; i++)
        if (!is_due[i])
            output_release(weeks[i].out);
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < count; i++) {
        if (!is_due[i])
            continue;
        say_line("%s:", weeks[i].homework->id);
        fflush(stdout);
        if (week_grade(&weeks[i]) != EXIT_SUCCESS)
            status = EXIT_FAULT;
    }
    free(is_due);
    return status;
}

static void sum_up(const Term *term, const Week *weeks, const List *notes)
{
    json_t **ledgers = must_alloc(term->syllabus.count, sizeof(json_t *));
    for (size_t i = 0; i < term->syllabus.count; i++)
        ledgers[i] = weeks[i].ledger;
    Roster roster = class_read_roster(&term->arguments);
    ledgers_sum_up(term->course, &term->syllabus, ledgers, roster.count > 0 ? &roster : NULL,
                   notes, term->out);
    for (size_t i = 0; i < notes->count; i++)
        say_line("%s", notes->items[i]);
    say_line("Term:        %s/term.csv and %s/index.html", term->out, term->out);
    roster_free(&roster);
    free(ledgers);
}

int term_run(const Course *course, const Arguments *arguments)
{
    const char *only = argument(arguments, "assignment", NULL);
    Term term = {.course = course,
                 .submissions = class_submissions(arguments),
                 .out = class_out(arguments)};
    output_claim(term.out);
    guard_folders(term.out, only);
    term.syllabus = syllabus_read(course, argument(arguments, "syllabus", ""));
    term.corrections = corrections_read(&term.syllabus);
    term.arguments.options = json_copy(arguments->options);
    take_settings(&term);
    term.setting = digest_setting(&term);
    if (!is_folder(term.submissions))
        fatal("%s is not a folder. It is to hold one for each assignment, as %s/%s.",
              term.submissions, term.submissions, term.syllabus.homework[0].id);

    Week *weeks = must_alloc(term.syllabus.count, sizeof *weeks);
    for (size_t i = 0; i < term.syllabus.count; i++)
        weeks[i] = week_open(&term, &term.syllabus.homework[i]);
    List notes = {0};
    note_stray_folders(&term, &notes);
    int status = grade_weeks(&term, weeks, only, &notes);
    sum_up(&term, weeks, &notes);

    for (size_t i = 0; i < term.syllabus.count; i++)
        week_close(&weeks[i]);
    free(weeks);
    list_free(&notes);
    json_decref(term.arguments.options);
    corrections_free(&term.corrections);
    syllabus_free(&term.syllabus);
    return status;
}
