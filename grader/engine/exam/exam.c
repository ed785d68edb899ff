#include "engine/exam/exam.h"

#include "base/parallel.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    // A program that times out on this many first tests is taken to hang on the rest. The
    // tests grow in size, and waiting for them all would tell the student nothing more.
    HOPELESS_TESTS = 4,
    // When this many in a row time out again alone, the machine is not to blame for the rest.
    CONVINCING_TIME_OUTS = 3,
    // The sanitized build is unoptimized and instrumented.
    SANITIZER_SLOWDOWN = 60,
    SANITIZER_START_MS = 1000,
    SANITIZER_MOST_LIMITS = 5
};

typedef struct {
    Exam *exam;
    atomic_int early_time_outs;
    atomic_bool early_finish;
    atomic_int unit_time_outs;
} Sitting;

static void run_judge_test(Exam *exam, size_t index)
{
    const JudgeTest *test = &exam->tests->tests[index];
    JudgeRun *run = &exam->runs[index];
    long limit = test->time_ms * exam->program->language->time_factor;
    TrialOrder order = {.build = BUILD_PLAIN, .test = &test->test, .time_ms = limit};
    trial_free(run->plain);
    run->plain = trial_run(exam->program, exam->stage, order);

    Verdict verdict = run->plain->judgement.verdict;
    if (verdict == VERDICT_BAD_INPUT)
        fatal("test %s of %s cannot be judged: %s", test->name, exam->stage->id,
              run->plain->judgement.message);
    bool hit_limit = verdict == VERDICT_TLE || verdict == VERDICT_MLE || verdict == VERDICT_OLE;
    if (!hit_limit && !test->is_heavy && exam->program->commands[BUILD_SANITIZED].count > 0) {
        order.build = BUILD_SANITIZED;
        order.time_ms = SANITIZER_START_MS + SANITIZER_SLOWDOWN * run->plain->time_ms;
        if (order.time_ms > SANITIZER_START_MS + SANITIZER_MOST_LIMITS * limit)
            order.time_ms = SANITIZER_START_MS + SANITIZER_MOST_LIMITS * limit;
        order.extra = index == 0 ? EXTRA_LEAKS : EXTRA_NOTHING;
        order.leak = &exam->leak;
        run->sanitized = trial_run(exam->program, exam->stage, order);
    }
    run->judgement = trial_verdict(run->plain, run->sanitized);
}

static bool looks_hopeless(const Sitting *sitting)
{
    return sitting->early_time_outs >= HOPELESS_TESTS - 1 && !sitting->early_finish;
}

// The first pass. A test that is put off is marked as timed out, so that the second takes it.
static void first_try(void *context, size_t index)
{
    Sitting *sitting = context;
    Exam *exam = sitting->exam;
    if (index >= exam->tests->count) {
        UnitEvidence *run = &exam->unit_runs[index - exam->tests->count];
        if (looks_hopeless(sitting) && sitting->unit_time_outs > 0) {
            run->message = must_copy("Not run: the program hangs on the first tests.");
            run->timed_out = true;
            return;
        }
        unit_test_run(exam, run, EXTRA_NOTHING);
        sitting->unit_time_outs += run->timed_out;
    } else if (index >= HOPELESS_TESTS && looks_hopeless(sitting)) {
        exam->runs[index].judgement =
            rejected(VERDICT_TLE, "Not run: the program hangs on the first tests.");
    } else {
        run_judge_test(exam, index);
        if (index < HOPELESS_TESTS && exam->runs[index].judgement.verdict == VERDICT_TLE)
            sitting->early_time_outs++;
        else if (index < HOPELESS_TESTS)
            sitting->early_finish = true;
    }
}

// Gives each time-out a second run with the machine to itself.
static void second_try(const Sitting *sitting)
{
    Exam *exam = sitting->exam;
    int in_a_row = 0;
    for (size_t i = 0; i < exam->tests->count && !exam->gave_up; i++) {
        bool may_stand = in_a_row >= CONVINCING_TIME_OUTS && exam->runs[i].plain != NULL;
        if (exam->runs[i].judgement.verdict != VERDICT_TLE || may_stand)
            continue;
        run_judge_test(exam, i);
        in_a_row = exam->runs[i].judgement.verdict == VERDICT_TLE ? in_a_row + 1 : 0;
        exam->gave_up =
            i == 0 && looks_hopeless(sitting) && exam->runs[0].judgement.verdict == VERDICT_TLE;
    }
    for (size_t i = 0;
         i < exam->unit_count && !exam->gave_up && in_a_row < CONVINCING_TIME_OUTS; i++) {
        if (!exam->unit_runs[i].timed_out)
            continue;
        unit_test_run(exam, &exam->unit_runs[i], EXTRA_NOTHING);
        in_a_row = exam->unit_runs[i].timed_out ? in_a_row + 1 : 0;
    }
}

Exam exam_run(Program *program, const Stage *stage, const JudgeTests *tests,
              const GradeOptions *options)
{
    List names = unit_test_names(program->snapshot);
    Exam exam = {.program = program,
                 .stage = stage,
                 .tests = tests,
                 .runs = must_alloc(tests->count, sizeof *exam.runs),
                 .unit_runs = must_alloc(names.count, sizeof *exam.unit_runs),
                 .unit_count = names.count};
    for (size_t i = 0; i < names.count; i++)
        exam.unit_runs[i].name = must_copy(names.items[i]);
    list_free(&names);

    if (program->error_log != NULL) {
        Judgement broken = rejected(VERDICT_CE, "The program does not compile.");
        for (size_t i = 0; i < tests->count; i++)
            exam.runs[i].judgement = broken;
        for (size_t i = 0; i < exam.unit_count; i++)
            exam.unit_runs[i].message = must_copy(broken.message);
        return exam;
    }
    Sitting sitting = {.exam = &exam};
    parallel_for(tests->count + exam.unit_count, program->toolchain->workers, first_try,
                 &sitting);
    if (exam_timed_out(&exam)) {
        if (options->be_alone != NULL)
            options->be_alone(options->context, true);
        second_try(&sitting);
        if (options->be_alone != NULL)
            options->be_alone(options->context, false);
    }
    return exam;
}

bool exam_passed(const Exam *exam)
{
    bool passed = true;
    for (size_t i = 0; i < exam->tests->count; i++)
        passed &= exam->runs[i].judgement.verdict == VERDICT_AC;
    for (size_t i = 0; i < exam->unit_count; i++)
        passed &= exam->unit_runs[i].message == NULL;
    return passed;
}

bool exam_timed_out(const Exam *exam)
{
    bool timed_out = false;
    for (size_t i = 0; i < exam->tests->count; i++)
        timed_out |= exam->runs[i].judgement.verdict == VERDICT_TLE;
    for (size_t i = 0; i < exam->unit_count; i++)
        timed_out |= exam->unit_runs[i].timed_out;
    return timed_out;
}

void exam_free(Exam *exam)
{
    for (size_t i = 0; i < exam->tests->count; i++) {
        trial_free(exam->runs[i].plain);
        trial_free(exam->runs[i].sanitized);
    }
    for (size_t i = 0; i < exam->unit_count; i++) {
        free(exam->unit_runs[i].name);
        free(exam->unit_runs[i].message);
        free(exam->unit_runs[i].check);
    }
    free(exam->runs);
    free(exam->unit_runs);
    free(exam->leak);
}
