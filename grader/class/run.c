#include "class/run.h"

#include "base/files.h"
#include "class/disk_state.h"
#include "class/output.h"
#include "class/stamp.h"
#include "class/suspects.h"
#include "warden/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_JOBS = 512
};

static const char *required(const Arguments *arguments, const char *name, const char *usage)
{
    const char *value = argument(arguments, name, "");
    if (value[0] == '\0')
        fatal("this needs %s", usage);
    return value;
}

// Only the word itself turns a safeguard off.
static bool is_turned_off(const Arguments *arguments, const char *name)
{
    const char *value = argument(arguments, name, "on");
    if (strcmp(value, "on") != 0 && strcmp(value, "off") != 0)
        fatal("the option %s is either on or off, and not \"%s\"", name, value);
    return strcmp(value, "off") == 0;
}

static int job_count(const Arguments *arguments)
{
    const char *text = argument(arguments, "jobs", NULL);
    if (text == NULL)
        return platform_core_count();
    char *end = NULL;
    long jobs = strtol(text, &end, 10);
    if (*end != '\0' || jobs < 1 || jobs > MOST_JOBS)
        fatal("the number of jobs is from 1 to %d, and not \"%s\"", MOST_JOBS, text);
    return (int)jobs;
}

static void say_tally(const Arguments *arguments, Tally tally)
{
    printf("Submissions: %zu graded, %zu unchanged\n", tally.graded, tally.unchanged);
    // A seed that is left off a rerun would otherwise change the grades without a word.
    if (argument(arguments, "seed", NULL) == NULL &&
        argument(arguments, "private", NULL) == NULL)
        puts("Tests:       only the public ones, which students have. SEED=text draws others.");
}

const char *class_submissions(const Arguments *arguments)
{
    return required(arguments, "submissions",
                    "the students' work: SUBMISSIONS=folder (--submissions)");
}

const char *class_out(const Arguments *arguments)
{
    return required(arguments, "out", "a folder to write in: OUT=folder (--out)");
}

Roster class_read_roster(const Arguments *arguments)
{
    const char *path = argument(arguments, "roster", NULL);
    return path != NULL ? roster_read(path, argument(arguments, "headings", NULL))
                        : (Roster){0};
}

Students class_find_students(const char *folder, const char *out)
{
    Students found = students_find(folder, out);
    if (found.count == 0)
        fatal("%s holds no submission: no folder, zip or tar archive", folder);
    return found;
}

Merge class_begin_merge(const Arguments *arguments, Roster *roster)
{
    Merge merge = {.out = class_out(arguments),
                   .marking = {.path = argument(arguments, "marks", NULL),
                               .markers = argument(arguments, "markers", NULL),
                               .is_blind = argument_is_on(arguments, "blind")},
                   .roster = roster};
    const char *marks = merge.marking.path;
    if (marks != NULL && !is_file(marks) && !is_folder(marks))
        fatal("there is no file of marks at %s", marks);
    return merge;
}

// The folders that hold the students' work and results are kept from them.
static Sandbox make_sandbox(const Arguments *arguments, const Crew *crew, const Merge *merge)
{
    List secrets = {0};
    list_adopt(&secrets, path_folder(crew->results->items[0]));
    for (size_t i = 0; i < crew->results->count; i++) {
        const List *paths = &crew->students[i].paths;
        list_extend(&secrets, paths);
        if (paths->count > 0)
            list_adopt(&secrets, path_folder(paths->items[0]));
    }
    static const char *const places[] = {"out", "private", "roster", "marks", "syllabus"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        list_add(&secrets, argument(arguments, places[i], ""));
    if (merge != NULL && merge->term != NULL)
        LIST_ADD(&secrets, merge->term->submissions, merge->term->out);
    Sandbox sandbox =
        sandbox_make(crew->assignment->course, !is_turned_off(arguments, "sandbox"),
                     crew->assignment->compiler, &secrets);
    list_free(&secrets);
    return sandbox;
}

// Those of a crew for whom there is something to do.
typedef struct {
    Student *students;
    List results;
    Digest *inputs; // What each result is made from, as it was before it was read.
} Backlog;

static Backlog backlog_of(const Arguments *arguments, const Crew *crew)
{
    const Assignment *assignment = crew->assignment;
    Digest shared = assignment->tools;
    for (size_t i = 0; i < assignment->course->stage_count; i++)
        digest_add(&shared, &assignment->tasks[i].setting, sizeof(Digest));
    for (size_t i = 0; i < assignment->graded.count; i++)
        digest_add_text(&shared, assignment->graded.stages[i]->id);
    bool switches[] = {is_turned_off(arguments, "sandbox"), arguments_want_suspects(arguments)};
    digest_add(&shared, switches, sizeof switches);

    size_t count = crew->results->count;
    Backlog backlog = {
        must_alloc(count, sizeof(Student)), {0}, must_alloc(count, sizeof(Digest))};
    for (size_t i = 0; i < count; i++) {
        const Student *student = &crew->students[i];
        Digest inputs = shared;
        for (size_t j = 0; j < student->paths.count; j++) {
            digest_add_text(&inputs, student->paths.items[j]);
            digest_add_disk_state(&inputs, student->paths.items[j]);
        }
        if (stamp_is_current(crew->results->items[i], inputs))
            continue;
        backlog.students[backlog.results.count] = *student;
        backlog.inputs[backlog.results.count] = inputs;
        list_add(&backlog.results, crew->results->items[i]);
    }
    return backlog;
}

// Stamps the results that need nothing more, and tells whether that is all of them.
static bool backlog_close(Backlog *backlog, bool wants_suspects, bool stamps)
{
    bool is_finished = true;
    for (size_t i = 0; i < backlog->results.count && stamps; i++) {
        Result result = result_read(backlog->results.items[i]);
        bool is_done = result.student != NULL && result.error == NULL;
        for (size_t j = 0; j < result.stage_count && wants_suspects; j++)
            is_done &= !stage_awaits_search(&result.stages[j]);
        if (is_done)
            stamp_record(backlog->results.items[i], backlog->inputs[i]);
        is_finished &= is_done;
        result_free(&result);
    }
    free(backlog->students);
    free(backlog->inputs);
    list_free(&backlog->results);
    return is_finished;
}

static Assignment make_assignment(const Course *course, const Arguments *arguments,
                                  Merge *merge)
{
    PrivateTests private_tests = {.seed = argument(arguments, "seed", NULL),
                                  .folder = argument(arguments, "private", NULL),
                                  .drop_public = is_turned_off(arguments, "public"),
                                  .compiler = argument(arguments, "cc", "cc")};
    Assignment assignment = assignment_make(course, argument(arguments, "stage", NULL),
                                            private_tests.compiler, &private_tests);
    if (merge != NULL && merge->term != NULL)
        assignment_lend_stand_ins(&assignment);
    for (size_t i = 0; merge != NULL && i < assignment.graded.count; i++) {
        const Stage *stage = assignment.graded.stages[i];
        char *weakness = private_tests_weakness(course, stage, &private_tests,
                                                &assignment_task(&assignment, stage)->tests);
        if (weakness != NULL)
            list_adopt(&merge->notes, weakness);
    }
    return assignment;
}

ClassOutcome class_grade_crew(const Course *course, const Arguments *arguments, Crew crew,
                              Merge *merge)
{
    Assignment assignment = make_assignment(course, arguments, merge);
    crew.assignment = &assignment;
    Backlog backlog = backlog_of(arguments, &crew);
    size_t waiting = backlog.results.count, spared = crew.results->count - waiting;
    Sandbox sandbox = waiting > 0 ? make_sandbox(arguments, &crew, merge) : (Sandbox){0};
    crew.sandbox = &sandbox;
    crew.students = backlog.students;
    crew.results = &backlog.results;
    if (waiting > 0 && merge != NULL)
        merge_withdraw(merge);
    Tally tally = waiting > 0 ? crew_run(&crew) : (Tally){0};
    tally.unchanged += spared;
    int status = tally.faults > 0 ? EXIT_FAULT : EXIT_SUCCESS;
    if (merge != NULL) {
        say_tally(arguments, tally);
        status = merge_results(course, merge);
    }
    bool wants_suspects = arguments_want_suspects(arguments);
    if (wants_suspects && suspects_search(&crew) && merge != NULL) {
        merge->is_quiet = true;
        merge_results(course, merge);
        puts("Suspects:    added to the pages");
    }
    // A folder that grade-student writes in is handed to merge, and holds results alone.
    bool is_finished = backlog_close(&backlog, wants_suspects, merge != NULL);
    sandbox_free(&sandbox);
    assignment_free(&assignment);
    return (ClassOutcome){status, is_finished};
}

ClassOutcome class_grade(const Course *course, const Arguments *arguments,
                         const Students *found, Merge *merge)
{
    char *folder = format("%s/" RESULTS_FOLDER, merge->out);
    folder_make(folder);
    List results = {0};
    for (size_t i = 0; i < found->count; i++)
        list_addf(&results, "%s/%s.json", folder, found->students[i].stem);
    Crew crew = {
        .students = found->students, .results = &results, .jobs = job_count(arguments)};
    merge->results = &results;
    merge->strays = found->strays;
    ClassOutcome outcome = class_grade_crew(course, arguments, crew, merge);
    merge->results = NULL;
    list_free(&results);
    list_free(&merge->notes);
    free(folder);
    return outcome;
}
