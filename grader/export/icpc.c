// The legacy version of the problem package format, which Kattis and DOMjudge import.
#include "export/export.h"

#include "author/edit.h"
#include "base/digest.h"
#include "base/files.h"
#include "base/spawn.h"
#include "engine/course/cases.h"
#include "engine/course/skeleton.h"
#include "engine/exam/trial.h"
#include "engine/run/languages.h"
#include "engine/run/scratch.h"

#include <stdlib.h>

void export_put(const char *folder, const char *name, char *text)
{
    char *path = format("%s/%s", folder, name);
    file_write_text(path, text);
    free(path);
    free(text);
}

// Version 8 is the one whose bits are the maker's own.
char *export_uuid(const Stage *stage)
{
    Digest digest = {0};
    digest_add_text(&digest, "tromino-course problem");
    digest_add_text(&digest, stage->id);
    char *hex = digest_hex(digest);
    char *uuid =
        format("%.8s-%.4s-8%.3s-a%.3s-%.12s", hex, hex + 8, hex + 13, hex + 17, hex + 20);
    free(hex);
    return uuid;
}

void export_for_domjudge(const Course *course, const Stage *stage, const char *folder)
{
    char *seconds = format("%g", (double)stage->limits.time_ms / 1000);
    export_put(folder, "domjudge-problem.ini", format("timelimit = %s\n", seconds));
    static const char script[] = "sh \"$0/grader/setup/need.sh\" pdf </dev/null >&2 && "
                                 "exec sh \"$0/" EXPORT_FILES "/problem_pdf.sh\" \"$@\"";
    List line = {0};
    LIST_ADD(&line, "sh", "-c", script, course->root, folder, seconds);
    list_addf(&line, "%ld", stage->limits.memory_mb);
    // The other systems need no TeX, so their packages are still made.
    if (spawn_run(&line, "", NULL) != 0)
        fprintf(stderr,
                "Warning: %s gets no problem.pdf, for the reason above, so DOMjudge will show "
                "no statement.\n",
                stage->id);
    list_free(&line);
    free(seconds);
}

static void write_data(const Course *course, const Stage *stage, const char *folder)
{
    char *solutions = course_path(course, "solutions");
    Toolchain toolchain = toolchain_find(course, &(ToolchainOptions){0});
    Snapshot snapshot = snapshot_stage(course, stage, solutions, "solutions");
    Program program = program_open(&toolchain, &snapshot, language_of(&snapshot));
    program_build(&program, 1U << BUILD_PLAIN);
    if (program.error_log != NULL)
        fatal("the reference does not compile: %s", program.error_log);
    JudgeTests tests = judge_tests_load(course, stage);
    for (size_t i = 0; i < tests.count; i++) {
        const JudgeTest *test = &tests.tests[i];
        RunOrder order = {.limits = stage->limits};
        order.limits.time_ms = test->time_ms;
        Trial *trial = trial_run(&program, stage->problem, &test->test, order);
        if (trial->judgement.verdict != VERDICT_AC)
            fatal("the reference fails test %s: %s", test->name, trial->judgement.message);
        char *input = format("data/%s/%s.in", i == 0 ? "sample" : "secret", test->name);
        char *answer = replace_all(input, ".in", ".ans");
        export_put(folder, input, must_copy(test->test.input));
        export_put(folder, answer, must_copy(trial->output));
        free(answer);
        free(input);
        trial_free(trial);
    }
    judge_tests_free(&tests);
    program_close(&program);
    snapshot_free(&snapshot);
    toolchain_free(&toolchain);
    free(solutions);
}

// Each must get its folder's verdict at -O2.
static void write_submissions(const Course *course, const Stage *stage, json_t *package,
                              const char *folder)
{
    const char *file = stage->edit.items[0];
    char *submissions = format("%s/submissions", folder);
    char *reference = format("accepted/%s", package_text(package, "reference"));
    export_put(submissions, reference, stage_file_view(course, stage, file, VIEW_SOLUTION));
    free(reference);
    char *parent = course_path(course, "build/scratch"), *work = scratch_make(parent);
    char *program = format("%s/%s", work, file);
    json_t *examples = json_object_get(package, "submissions");
    for (void *at = json_object_iter(examples); at != NULL;
         at = json_object_iter_next(examples, at)) {
        const char *name = json_object_iter_key(at);
        export_put(work, file, stage_file_view(course, stage, file, VIEW_SOLUTION));
        char *path = course_path(course, "grader/%s", package_text(examples, name));
        free(edit_apply(stage, path, work));
        export_put(submissions, name, file_must_read(program, NULL));
        free(path);
    }
    free(program);
    scratch_remove(work);
    free(parent);
    free(submissions);
}

void export_icpc(const Course *course, const Stage *stage, json_t *package, const char *folder)
{
    char *uuid = export_uuid(stage);
    export_put(folder, "problem.yaml",
               format("name: %s\n"
                      "uuid: %s\n"
                      "source: %s\n"
                      "license: educational\n"
                      "rights_owner: %s\n"
                      "validation: custom\n"
                      "limits:\n  memory: %ld\n  output: %ld\n",
                      package_text(package, "name"), uuid, package_text(package, "source"),
                      package_text(package, "rights_owner"), stage->limits.memory_mb,
                      stage->limits.output_mb));
    free(uuid);
    char *statement = course_path(course, "grader/%s/export/problem.en.tex", stage->unit);
    export_put(folder, "problem_statement/problem.en.tex", file_must_read(statement, NULL));
    free(statement);

    static const char *const validators[][2] = {{"icpc_input.c", "input_validator"},
                                                {"icpc_output.c", "output_validator"}};
    for (size_t i = 0; i < COUNT_OF(validators); i++) {
        char *path = format("%s/%ss/%s/validate.c", folder, validators[i][1],
                            package_text(package, validators[i][1]));
        export_checker(course, package, validators[i][0], path);
        free(path);
    }
    write_data(course, stage, folder);
    write_submissions(course, stage, package, folder);
    export_for_domjudge(course, stage, folder);
}
