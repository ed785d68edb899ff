// The three subcommands. `class` is `grade-student` for everybody, and then `merge`.
#include "base/files.h"
#include "class/crew.h"
#include "class/merge.h"
#include "class/pages/pages.h"
#include "class/suspects.h"
#include "cli/subcommand.h"
#include "warden/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RESULTS_FOLDER "results"

// clang-format off
#define GRADING_OPTIONS \
    {"stage", "IDS", "the stages or units to grade, parted by commas; all by default"}, \
    {"seed", "TEXT", "replace each public judge test by a random one drawn from this"}, \
    {"private", "FOLDER", "add the judge tests in FOLDER/<unit>/<stage>.json"}, \
    {"public", "off", "grade a stage that has private tests on those alone"}, \
    {"sandbox", "off", "run students' code without isolation"}, \
    LOCATE_OPTION, \
    {"cc", "COMPILER", "the C compiler"}
#define MERGING_OPTIONS \
    {"out", "FOLDER", "where the gradebook and the pages go"}, \
    {"roster", "FILE", "the enrolled students, as CSV; gives files for Moodle and Canvas"}, \
    {"headings", "PAIRS", "the roster's headings, as name=Nom,email=Courriel"}, \
    {"marks", "FILE", "the marks for written proofs; marks.csv in the output by default"}
// clang-format on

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

// The roster is read afresh, since a merge leaves it matched to rows that are gone.
static void merge_again(const Course *course, const Arguments *arguments, Merge merge)
{
    Roster roster = {0};
    if (merge.roster != NULL) {
        roster = roster_read(argument(arguments, "roster", NULL),
                             argument(arguments, "headings", NULL));
        merge.roster = &roster;
    }
    merge.is_quiet = true;
    merge_results(course, &merge);
    puts("Suspects:    added to the pages");
    roster_free(&roster);
}

// Grades the crew's students. The folders that hold their work and results are kept from them.
// Unless @p merge is null, it is done before the search for suspects, and again after it.
// Gives the exit status.
static int grade_students(const Course *course, const Arguments *arguments, Crew crew,
                          Merge *merge)
{
    PrivateTests private_tests = {.seed = argument(arguments, "seed", NULL),
                                  .folder = argument(arguments, "private", NULL),
                                  .drop_public = is_turned_off(arguments, "public"),
                                  .compiler = argument(arguments, "cc", "cc")};
    bool is_isolated = !is_turned_off(arguments, "sandbox");
    Assignment assignment = assignment_make(course, argument(arguments, "stage", NULL),
                                            private_tests.compiler, &private_tests);
    for (size_t i = 0; merge != NULL && i < assignment.graded.count; i++) {
        const Stage *stage = assignment.graded.stages[i];
        char *weakness = private_tests_weakness(course, stage, &private_tests,
                                                &assignment_task(&assignment, stage)->tests);
        if (weakness != NULL)
            list_adopt(&merge->notes, weakness);
    }
    List secrets = {0};
    list_adopt(&secrets, path_folder(crew.students[0].paths.items[0]));
    list_adopt(&secrets, path_folder(crew.results->items[0]));
    for (size_t i = 0; i < crew.results->count; i++)
        list_extend(&secrets, &crew.students[i].paths);
    static const char *const places[] = {"out", "private", "roster", "marks"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        list_add(&secrets, argument(arguments, places[i], ""));
    Sandbox sandbox = sandbox_make(course, is_isolated, assignment.compiler, &secrets);
    list_free(&secrets);

    crew.assignment = &assignment;
    crew.sandbox = &sandbox;
    Tally tally = crew_run(&crew);
    int status = tally.faults > 0 ? EXIT_FAULT : EXIT_SUCCESS;
    if (merge != NULL) {
        say_tally(arguments, tally);
        status = merge_results(course, merge);
    }
    if (arguments_want_suspects(arguments) && suspects_search(&crew) && merge != NULL)
        merge_again(course, arguments, *merge);
    sandbox_free(&sandbox);
    assignment_free(&assignment);
    return status;
}

// A kill in the middle of a write leaves a draft.
static void remove_drafts(const char *out, const char *part)
{
    char *folder = format("%s/%s", out, part);
    List names = folder_list(folder);
    for (size_t i = 0; i < names.count; i++) {
        char *path = format("%s/%s", folder, names.items[i]);
        if (starts_with(names.items[i], ".draft-"))
            unlink(path);
        free(path);
    }
    list_free(&names);
    free(folder);
}

// The lock lasts as long as this process.
static void claim_output(const char *out)
{
    folder_make(out);
    char *path = format("%s/.lock", out);
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        fatal("cannot write in %s: %s", out, strerror(errno));
    if (lockf(file, F_TLOCK, 0) != 0 && (errno == EAGAIN || errno == EACCES))
        fatal("another grader is writing in %s", out);
    free(path);
    remove_drafts(out, ".");
    remove_drafts(out, FEEDBACK_FOLDER);
    remove_drafts(out, REVIEW_FOLDER);
}

// The roster is read first, so that a fault in it shows before the long part.
static Merge begin_merge(const Arguments *arguments, Roster *roster)
{
    Merge merge = {.out =
                       required(arguments, "out", "a folder to write in: OUT=folder (--out)"),
                   .marks = argument(arguments, "marks", NULL)};
    if (merge.marks != NULL && !is_file(merge.marks))
        fatal("there is no file of marks at %s", merge.marks);
    if (argument(arguments, "roster", NULL) != NULL) {
        *roster = roster_read(argument(arguments, "roster", NULL),
                              argument(arguments, "headings", NULL));
        merge.roster = roster;
    }
    return merge;
}

static int run_class(const Course *course, const Arguments *arguments)
{
    const char *folder = required(arguments, "submissions",
                                  "the students' work: SUBMISSIONS=folder (--submissions)");
    Roster roster = {0};
    Merge merge = begin_merge(arguments, &roster);
    Students found = students_find(folder, merge.out);
    if (found.count == 0)
        fatal("%s holds no submission: no folder, zip or tar archive", folder);
    claim_output(merge.out);
    char *results_folder = format("%s/" RESULTS_FOLDER, merge.out);
    folder_make(results_folder);
    remove_drafts(merge.out, RESULTS_FOLDER);
    List results = {0};
    for (size_t i = 0; i < found.count; i++)
        list_addf(&results, "%s/%s.json", results_folder, found.students[i].stem);

    Crew crew = {.students = found.students, .results = &results, .jobs = job_count(arguments)};
    merge.results = &results;
    merge.strays = found.strays;
    int status = grade_students(course, arguments, crew, &merge);
    list_free(&results);
    list_free(&merge.notes);
    free(results_folder);
    students_free(&found);
    roster_free(&roster);
    return status;
}

// The student who handed in `path`, with any other files of theirs that lie beside it.
static const Student *find_owner(const char *path, Students *found)
{
    char *trimmed = must_copy(path);
    for (size_t end = strlen(trimmed); end > 1 && trimmed[end - 1] == '/'; end--)
        trimmed[end - 1] = '\0';
    if (access(trimmed, F_OK) != 0)
        fatal("there is no submission at %s", path);
    char *folder = path_folder(trimmed);
    *found = students_find(folder, NULL);
    const Student *owner = NULL;
    for (const Student *one = found->students; one < found->students + found->count; one++)
        for (size_t i = 0; i < one->paths.count; i++)
            if (strcmp(path_name(one->paths.items[i]), path_name(trimmed)) == 0)
                owner = one;
    free(folder);
    free(trimmed);
    return owner;
}

static int run_grade_student(const Course *course, const Arguments *arguments)
{
    const char *out = required(arguments, "out", "a file for the result: --out=FILE");
    if (arguments->words.count != 1)
        fatal("this needs one submission: a folder, a zip or a tar archive");
    const char *path = arguments->words.items[0];
    Students found;
    const Student *student = find_owner(path, &found);
    if (student == NULL)
        fatal("%s is not a student's folder, zip or tar archive", path);
    List results = {0};
    if (is_folder(out) || ends_with(out, "/"))
        list_addf(&results, "%s/%s.json", out, student->stem);
    else
        list_add(&results, out);
    char *folder = path_folder(results.items[0]);
    folder_make(folder);
    Crew crew = {.students = student, .results = &results, .jobs = 1};
    int status = grade_students(course, arguments, crew, NULL);
    free(folder);
    list_free(&results);
    students_free(&found);
    return status;
}

static int run_merge(const Course *course, const Arguments *arguments)
{
    Roster roster = {0};
    Merge merge = begin_merge(arguments, &roster);
    List results = {0};
    for (size_t i = 0; i < arguments->words.count; i++) {
        const char *word = arguments->words.items[i];
        List names = folder_list(word);
        for (size_t j = 0; j < names.count; j++)
            if (ends_with(names.items[j], ".json") && !is_litter(names.items[j]))
                list_addf(&results, "%s/%s", word, names.items[j]);
        if (!is_folder(word))
            list_add(&results, word);
        list_free(&names);
    }
    if (results.count == 0)
        fatal("this needs result files, or a folder that holds some");
    claim_output(merge.out);
    merge.results = &results;
    int status = merge_results(course, &merge);
    list_free(&results);
    roster_free(&roster);
    return status;
}

const Subcommand class_subcommand = {
    .name = "class",
    .summary = "Grade a folder of submissions, and write the gradebook and the pages.",
    .options =
        OPTIONS({"submissions", "FOLDER", "a folder, zip or tar archive for each student"},
                MERGING_OPTIONS, GRADING_OPTIONS,
                {"jobs", "N", "students at a time; one for each core by default"}),
    .run = run_class,
};

const Subcommand grade_student_subcommand = {
    .name = "grade-student",
    .summary = "Grade one submission to one result file.",
    .words = "SUBMISSION",
    .options = OPTIONS({"out", "FILE", "the result; or a folder for it, ending in a slash"},
                       GRADING_OPTIONS),
    .run = run_grade_student,
};

const Subcommand merge_subcommand = {
    .name = "merge",
    .summary = "Turn result files into the gradebook and the pages.",
    .words = "RESULT_OR_FOLDER...",
    .options = OPTIONS(MERGING_OPTIONS),
    .run = run_merge,
};
