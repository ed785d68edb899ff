// The three subcommands. `class` is `grade-student` for everybody, and then `merge`.
#include "base/files.h"
#include "class/output.h"
#include "class/run.h"
#include "class/term/term.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
    {"marks", "FILE", "the marks for proofs, or a folder of them; in the output by default"}, \
    {"markers", "NAMES", "deal the proofs into a file for each, parted by commas"}, \
    {"blind", "on", "mark the proofs under codes, without the students' names"}
// clang-format on

// The output is claimed first, so that a fault in any input marks its exports as stale.
static Merge begin_merge(const Arguments *arguments, Roster *roster)
{
    output_claim(class_out(arguments));
    output_guard(class_out(arguments));
    *roster = class_read_roster(arguments);
    return class_begin_merge(arguments, roster->count > 0 ? roster : NULL);
}

static int run_class(const Course *course, const Arguments *arguments)
{
    if (argument(arguments, "syllabus", NULL) != NULL)
        return term_run(course, arguments);
    if (argument(arguments, "assignment", NULL) != NULL)
        fatal("ASSIGNMENT needs a term: SYLLABUS=file (--syllabus)");
    const char *folder = class_submissions(arguments);
    Roster roster = {0};
    Merge merge = begin_merge(arguments, &roster);
    Students found = class_find_students(folder, merge.out);
    int status = class_grade(course, arguments, &found, &merge).status;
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
    const char *out = argument(arguments, "out", "");
    if (out[0] == '\0')
        fatal("this needs a file for the result: --out=FILE");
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
    int status = class_grade_crew(course, arguments, crew, NULL).status;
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
    merge.results = &results;
    int status = merge_results(course, &merge);
    list_free(&results);
    roster_free(&roster);
    return status;
}

const Subcommand class_subcommand = {
    .name = "class",
    .summary = "Grade a folder of submissions, and write the gradebook and the pages.",
    .options = OPTIONS(
        {"submissions", "FOLDER", "a folder, zip or tar archive for each student"},
        {"syllabus", "FILE", "grade a term, with a folder for each assignment"},
        {"assignment", "ID", "of a term, grade only this assignment"}, MERGING_OPTIONS,
        GRADING_OPTIONS, {"jobs", "N", "students at a time; one for each core by default"}),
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
