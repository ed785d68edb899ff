// The legacy version of the problem package format, which Kattis and DOMjudge import.
#include "export/export.h"

#include "author/edit.h"
#include "base/files.h"
#include "engine/course/skeleton.h"
#include "engine/exam/trial.h"
#include "engine/run/scratch.h"

#include <stdlib.h>

// Example submissions. Each must get its folder's verdict at -O2.
static const char *const examples[][2] = {
    {"grader/tromino/corpus/5-judge/greedy.usual.c", "wrong_answer/greedy.c"},
    {"grader/tromino/corpus/5-judge/too-slow.backtracking.c",
     "time_limit_exceeded/backtracking.c"},
    {EXPORT_FILES "/small_floors.edit", "run_time_error/small_floors.c"},
};

// Takes over @p text.
static void put(const char *folder, const char *name, char *text)
{
    char *path = format("%s/%s", folder, name);
    file_write_text(path, text);
    free(path);
    free(text);
}

static void write_data(const Course *course, const Stage *stage, const char *folder)
{
    char *solutions = course_path(course, "solutions");
    GradeOptions options = {.work = solutions, .work_label = "solutions"};
    Toolchain toolchain = toolchain_find(course, &options);
    Snapshot snapshot = snapshot_stage(course, stage, &options);
    Program program = program_open(&toolchain, &snapshot);
    program_build(&program, 1U << BUILD_PLAIN);
    if (program.error_log != NULL)
        fatal("the reference does not compile: %s", program.error_log);
    JudgeTests tests = judge_tests_load(course, stage);
    for (size_t i = 0; i < tests.count; i++) {
        const JudgeTest *test = &tests.tests[i];
        Trial *trial = trial_run(&program, stage,
                                 (TrialOrder){.test = &test->test, .time_ms = test->time_ms});
        if (trial->judgement.verdict != VERDICT_AC)
            fatal("the reference fails test %s: %s", test->name, trial->judgement.message);
        char *input = format("data/%s/%s.in", i == 0 ? "sample" : "secret", test->name);
        char *answer = replace_all(input, ".in", ".ans");
        put(folder, input, must_copy(test->test.input));
        put(folder, answer, must_copy(trial->output));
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

static void write_submissions(const Course *course, const Stage *stage, const char *folder)
{
    const char *file = stage->edit.items[0];
    char *submissions = format("%s/submissions", folder);
    put(submissions, "accepted/induction.c",
        stage_file_view(course, stage, file, VIEW_SOLUTION));
    char *parent = course_path(course, "build/scratch"), *work = scratch_make(parent);
    char *program = format("%s/%s", work, file);
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        put(work, file, stage_file_view(course, stage, file, VIEW_SOLUTION));
        char *path = course_path(course, "%s", examples[i][0]);
        free(edit_apply(stage, path, work));
        put(submissions, examples[i][1], file_must_read(program, NULL));
        free(path);
    }
    free(program);
    scratch_remove(work);
    free(parent);
    free(submissions);
}

void export_icpc(const Course *course, const Stage *stage, const char *folder)
{
    put(folder, "problem.yaml",
        format("name: A Floor with a Pillar\n"
               "source: The tromino course\n"
               "license: educational\n"
               "rights_owner: The Tromino Course authors\n"
               "validation: custom\n"
               "limits:\n  memory: %ld\n  output: %ld\n",
               stage->limits.memory_mb, stage->limits.output_mb));
    put(folder, "domjudge-problem.ini",
        format("timelimit = %g\n", (double)stage->limits.time_ms / 1000));
    char *statement = course_path(course, EXPORT_FILES "/problem.en.tex");
    put(folder, "problem_statement/problem.en.tex", file_must_read(statement, NULL));
    free(statement);

    static const char *const validators[][2] = {
        {"icpc_input.c", "input_validators/floor/validate.c"},
        {"icpc_output.c", "output_validators/tiling/validate.c"}};
    for (size_t i = 0; i < COUNT_OF(validators); i++) {
        char *path = format("%s/%s", folder, validators[i][1]);
        export_checker(course, validators[i][0], path);
        free(path);
    }
    write_data(course, stage, folder);
    write_submissions(course, stage, folder);
}
