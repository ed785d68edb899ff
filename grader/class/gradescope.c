// What the exported autograder runs: one student's grading, written as Gradescope reads it.
#include "base/files.h"
#include "base/json.h"
#include "class/result.h"
#include "cli/subcommand.h"
#include "report/report.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    PROCESS_LIMIT = 128
};

// The container is the isolation, and may allow no namespaces of its own. Within it, students'
// code runs as a user who can reach neither the course nor the results.
static Sandbox unprivileged_user(const Course *course)
{
    Sandbox sandbox = {.warden = course_path(course, "build/warden"),
                       .is_guest = geteuid() == 0};
    if (sandbox.is_guest) {
        LIST_ADD(&sandbox.opening, "setpriv", "--clear-groups", "--no-new-privs");
        list_addf(&sandbox.opening, "--reuid=%d", UNPRIVILEGED_ID);
        list_addf(&sandbox.opening, "--regid=%d", UNPRIVILEGED_ID);
        list_add(&sandbox.opening, "prlimit");
        list_addf(&sandbox.opening, "--nproc=%d", PROCESS_LIMIT);
    }
    return sandbox;
}

static json_t *as_test(const Course *course, const StageResult *stage)
{
    ReportSetting setting = {.course = course, .work_label = "exercises"};
    char *output = stage->status == STATUS_NOT_STARTED ? must_copy("Not started.")
                   : stage->status == STATUS_BLOCKED
                       ? format("This builds on %s, which does not pass.", stage->blocked_by)
                       : report_stage_text(stage, &setting);
    json_t *test = json_pack("{s:s++, s:o, s:o, s:s, s:s, s:s, s:s}", "name", stage->id, ": ",
                             stage->title, "score", json_points(stage->score), "max_score",
                             json_points(stage->max_score), "status",
                             stage->status == STATUS_PASSED ? "passed" : "failed", "output",
                             output, "output_format", "text", "visibility", "visible");
    free(output);
    return test;
}

static json_t *as_results(const Course *course, const Result *result)
{
    json_t *tests = json_array();
    for (size_t i = 0; i < result->stage_count; i++)
        json_array_append_new(tests, as_test(course, &result->stages[i]));
    Text notes = {0};
    text_add(&notes, "");
    for (size_t i = 0; i < result->submission_notes.count; i++)
        text_addf(&notes, "%s\n", result->submission_notes.items[i]);
    json_t *results = json_pack("{s:s, s:s, s:o}", "output", notes.data, "output_format",
                                "text", "tests", tests);
    free(notes.data);
    return results;
}

static int gradescope(const Course *course, const Arguments *arguments)
{
    const char *out = argument(arguments, "out", NULL);
    if (out == NULL || arguments->words.count != 1)
        fatal("gradescope takes --out and one folder");
    // Without this file Gradescope reports that the autograder failed, and gives no score.
    tree_remove(out);
    Assignment assignment =
        assignment_make(course, argument(arguments, "stage", NULL), "cc", &(PrivateTests){0});
    Sandbox sandbox = unprivileged_user(course);
    Student student = {.name = "student", .stem = "student", .lms = "", .lms_id = ""};
    list_add(&student.paths, arguments->words.items[0]);
    list_add(&student.labels, "submission");
    char *path = course_path(course, "build/gradescope-result.json");
    tree_remove(path);
    result_update(&assignment, &sandbox, &student, path);

    Result result;
    if (!result_load(path, &result))
        fatal("cannot read %s", path);
    json_t *results = as_results(course, &result);
    json_save(out, results);
    json_decref(results);
    result_free(&result);
    free(path);
    list_free(&student.labels);
    list_free(&student.paths);
    sandbox_free(&sandbox);
    assignment_free(&assignment);
    return EXIT_SUCCESS;
}

const Subcommand gradescope_subcommand = {
    .name = "gradescope",
    .summary = "Grade one submission inside Gradescope's container.",
    .words = "FOLDER",
    .options =
        OPTIONS({"stage", "IDS", "the stages to grade"}, {"out", "FILE", "results.json"}),
    .run = gradescope};
