#include "engine/exam/stage_tests.h"

#include "base/files.h"
#include "base/json.h"
#include "engine/course/plain.h"
#include "engine/course/test_folder.h"
#include "engine/exam/trial.h"
#include "engine/run/cache.h"
#include "engine/run/languages.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOG_LIMIT = 1500,
    // An answer must not depend on the load. Grading the solution holds it to the real limit.
    TIME_ALLOWANCE = 4
};

// The solution, built when the first answer is not in the cache.
typedef struct {
    const Course *course;
    const Stage *stage;
    ToolchainOptions tools;
    Snapshot snapshot;
    Toolchain toolchain;
    Program program;
    bool is_open;
} Solver;

static void solver_close(Solver *solver)
{
    if (solver->is_open) {
        program_close(&solver->program);
        toolchain_free(&solver->toolchain);
    }
    snapshot_free(&solver->snapshot);
}

static _Noreturn void give_up(Solver *solver, const char *trouble)
{
    char *shown = printable_text(trouble, LOG_LIMIT);
    solver_close(solver);
    fatal("%s gets its answers from solutions/%s/, which %s", solver->stage->id,
          solver->stage->id, shown);
}

static char *solve(Solver *solver, const JudgeTest *test)
{
    if (!solver->is_open) {
        solver->toolchain = toolchain_find(solver->course, &solver->tools);
        solver->program =
            program_open(&solver->toolchain, &solver->snapshot, language_of(&solver->snapshot));
        solver->is_open = true;
        program_build(&solver->program, 1U << BUILD_PLAIN);
    }
    if (solver->program.error_log != NULL)
        give_up(solver, format("does not compile:\n%s", solver->program.error_log));
    RunOrder order = {.limits = solver->stage->limits};
    order.limits.idle_ms = order.limits.time_ms = TIME_ALLOWANCE * test->time_ms;
    Trial *trial = trial_run(&solver->program, solver->stage->problem, &test->test, order);
    // With no answer to compare with, that is the verdict on a run that ends well.
    if (trial->judgement.verdict != VERDICT_BAD_INPUT)
        give_up(solver, format("fails on test %s. %s", test->name,
                               trial->judgement.verdict == VERDICT_TLE
                                   ? "It runs far past the time limit."
                                   : trial->judgement.message));
    char *answer = unix_text(trial->output);
    trial_free(trial);
    return answer;
}

void stage_tests_answer(const Course *course, const Stage *stage, const char *compiler,
                        JudgeTests *tests)
{
    char *work = course_path(course, "solutions"), *cache = course_path(course, "build/cache");
    Solver solver = {.course = course,
                     .stage = stage,
                     .tools.compiler = compiler,
                     .snapshot = snapshot_stage(course, stage, work, "solutions")};
    CacheEntry solution = {.cache = snapshot_reaches_outside(&solver.snapshot) ? NULL : cache,
                           .kind = "answers",
                           .ending = ".txt"};
    digest_add_text(&solution.name, stage->id);
    snapshot_digest(&solver.snapshot, &solution.sources);
    for (JudgeTest *test = tests->tests; test < tests->tests + tests->count; test++) {
        if (test->test.answer != NULL)
            continue;
        CacheEntry entry = solution;
        digest_add_text(&entry.name, test->name);
        digest_add_text(&entry.sources, test->test.input);
        test->test.answer = cache_read(entry, NULL);
        if (test->test.answer == NULL) {
            test->test.answer = solve(&solver, test);
            cache_write(entry, test->test.answer, strlen(test->test.answer));
        }
    }
    solver_close(&solver);
    free(cache);
    free(work);
}

// The folder may also hold a student's own inputs, and those of an earlier handout.
static JudgeTests listed_tests(const char *folder, JudgeTests found)
{
    char *path = format("%s/" PLAIN_TEST_LIST, folder);
    json_t *list = json_must_load(path), *names = json_object_get(list, "tests");
    if (json_number(list, "format") != PLAIN_TEST_LIST_FORMAT || json_array_size(names) == 0)
        fatal("%s is no list of tests. Take it from a fresh copy of the course.", path);
    JudgeTests tests = {0};
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        JudgeTest *test = found.tests, *end = found.tests + found.count;
        while (test < end && (name == NULL || strcmp(test->name, name) != 0))
            test++;
        if (test == end || test->test.answer == NULL)
            fatal("%s lacks a file of test %s. Take it from a fresh copy of the course.",
                  folder, name != NULL ? name : "?");
        judge_tests_add(&tests, *test);
        *test = (JudgeTest){0};
    }
    judge_tests_free(&found);
    json_decref(list);
    free(path);
    return tests;
}

JudgeTests stage_tests(const Course *course, const Stage *stage, const char *compiler)
{
    if (!stage->is_plain)
        return judge_tests_load(course, stage);
    char *folder = course_path(course, "%s", stage->cases);
    List notes = {0};
    JudgeTests tests = test_folder_read(folder, stage, true, &notes);
    if (course_has_solutions(course))
        stage_tests_answer(course, stage, compiler, &tests);
    else
        tests = listed_tests(folder, tests);
    list_free(&notes);
    free(folder);
    return tests;
}

void digest_add_stage_tests(Digest *digest, const Course *course, const Stage *stage,
                            const char *compiler)
{
    if (!stage->is_plain) {
        digest_add_course_file(digest, course, stage->cases);
        return;
    }
    JudgeTests tests = stage_tests(course, stage, compiler);
    digest_add_text(digest, stage->title);
    for (size_t i = 0; i < tests.count; i++) {
        digest_add_text(digest, tests.tests[i].name);
        digest_add_text(digest, tests.tests[i].test.input);
        digest_add_text(digest, tests.tests[i].test.answer);
    }
    judge_tests_free(&tests);
}
