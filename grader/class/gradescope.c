// What the exported autograder runs: one student's grading, written as Gradescope reads it.
#include "base/files.h"
#include "base/json.h"
#include "class/result.h"
#include "cli/subcommand.h"
#include "engine/exam/score.h"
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

static json_t *as_test(const Course *course, const json_t *stage)
{
    ReportSetting setting = {.course = course, .work_label = "exercises"};
    char *output = stage_result_is(stage, "not-started") ? must_copy("Not started.")
                   : stage_result_is(stage, "blocked")
                       ? format("This builds on %s, which does not pass.",
                                json_text(stage, "blocked_by", ""))
                       : report_stage_text(stage, &setting);
    json_t *test =
        json_pack("{s:s++, s:O, s:O, s:s, s:s, s:s, s:s}", "name", json_text(stage, "id", ""),
                  ": ", json_text(stage, "title", ""), "score", json_object_get(stage, "score"),
                  "max_score", json_object_get(stage, "max_score"), "status",
                  stage_result_is(stage, "passed") ? "passed" : "failed", "output", output,
                  "output_format", "text", "visibility", "visible");
    free(output);
    return test;
}

static json_t *as_results(const Course *course, const json_t *result)
{
    json_t *tests = json_array();
    const json_t *stages = json_object_get(result, "stages");
    for (size_t i = 0; i < json_array_size(stages); i++)
        json_array_append_new(tests, as_test(course, json_array_get(stages, i)));
    Text notes = {0};
    text_add(&notes, "");
    const json_t *remarks = json_object_get(result, "submission_notes");
    for (size_t i = 0; i < json_array_size(remarks); i++)
        text_addf(&notes, "%s\n", json_string_value(json_array_get(remarks, i)));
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

    json_t *result = json_must_load(path), *results = as_results(course, result);
    json_save(out, results);
    json_decref(results);
    json_decref(result);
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
