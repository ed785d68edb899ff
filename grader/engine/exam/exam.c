// Tests run in up to three rounds, so that a hang is soon known and load changes no verdict.
//
// First they run side by side, briefly. That settles nearly all of them. If one was found asleep,
// the rest then run all at once, since sleeping needs no core. What is left runs alone, within its
// full limits. So only a run that had those limits can fail for time, and what happens in the
// earlier rounds changes the wait, never a verdict.
#include "engine/exam/exam.h"

#include "base/parallel.h"
#include "engine/exam/verdict.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    GLIMPSE_MB = 8,
    // What a limit is divided by in the first round: for most tests, and for those that compute.
    BRIEF = 10,
    BRIEF_FOR_LONG_TESTS = 4,
    // After this many tests of a kind have needed more, the rest skip the first round.
    SLOW_TESTS = 2,
    MOST_SLEEPERS = 40,
    SLEEPER_MEMORY_MB = 32,
    // When this many in a row time out alone, the machine is not to blame for the rest.
    CONVINCING_TIME_OUTS = 3,
    // CUnit tests run in the sanitized build, and many try thousands of inputs.
    LEAST_UNIT_TEST_MS = 3000,
    // That build is unoptimized and instrumented.
    SANITIZER_SLOWDOWN = 60,
    SANITIZER_START_MS = 1000,
    SANITIZER_MOST_LIMITS = 5
};

typedef enum {
    ROUND_BRIEF,
    ROUND_ASLEEP,
    ROUND_FULL
} Round;

// Tests are numbered from the first judge test to the last CUnit test.
typedef struct {
    Exam *exam;
    ExamOptions options;
    Round round;
    atomic_int slow_judge_tests, slow_unit_tests;
    atomic_bool has_slept, is_over;
} Schedule;

Limits exam_limits(const Exam *exam, long time_ms)
{
    Limits limits = exam->stage->limits;
    limits.time_ms = time_ms * exam->program->language->time_factor;
    // A test's longer limit is for computing.
    limits.idle_ms = (time_ms < limits.idle_ms ? time_ms : limits.idle_ms) *
                     exam->program->language->time_factor;
    return limits;
}

Limits exam_unit_limits(const Exam *exam)
{
    long time_ms = exam->stage->limits.time_ms;
    return exam_limits(exam, time_ms > LEAST_UNIT_TEST_MS ? time_ms : LEAST_UNIT_TEST_MS);
}

static Limits limits_in(Round round, Limits full, long brief_ms)
{
    if (round != ROUND_FULL)
        full.time_ms = brief_ms + 1;
    if (round == ROUND_BRIEF)
        full.idle_ms /= BRIEF;
    if (round == ROUND_ASLEEP && full.memory_mb > SLEEPER_MEMORY_MB)
        full.memory_mb = SLEEPER_MEMORY_MB;
    return full;
}

// Whether a run in this round tells what one within the full limits would.
static bool settles(Schedule *schedule, bool passed, bool timed_out, bool waited)
{
    if (waited)
        schedule->has_slept = true;
    bool is_final = schedule->round == ROUND_BRIEF    ? !timed_out
                    : schedule->round == ROUND_ASLEEP ? passed || waited
                                                      : true;
    if (is_final && ((timed_out && schedule->options.extent == EXAM_UNTIL_TIME_OUT) ||
                     (!passed && schedule->options.extent == EXAM_UNTIL_FAILURE)))
        schedule->is_over = true;
    return is_final;
}

static Trial *run_sanitized(const Exam *exam, size_t index, RunOrder order, const Trial *plain)
{
    long most_ms = SANITIZER_MOST_LIMITS * order.limits.time_ms;
    long time_ms = SANITIZER_SLOWDOWN * plain->time_ms;
    order.build = BUILD_SANITIZED;
    order.limits.time_ms = SANITIZER_START_MS + (time_ms < most_ms ? time_ms : most_ms);
    order.limits.idle_ms += SANITIZER_START_MS;
    order.extra = index == 0 ? EXTRA_LEAKS : EXTRA_NOTHING;
    return trial_run(exam->program, exam->stage->problem, &plain->test, order);
}

static bool try_judge_test(Schedule *schedule, size_t index)
{
    Exam *exam = schedule->exam;
    const JudgeTest *test = &exam->tests->tests[index];
    Limits full = exam_limits(exam, test->time_ms);
    long brief_ms = full.time_ms / (test->is_heavy ? BRIEF_FOR_LONG_TESTS : BRIEF);
    // Points that depend on the time are lost only in a run alone.
    if (exam->stage->challenge == CHALLENGE_TIME && test->test.best > 0 &&
        stage_best_tier(exam->stage) * test->test.best < (double)brief_ms)
        brief_ms = (long)(stage_best_tier(exam->stage) * test->test.best) - 1;
    RunOrder order = {.limits = limits_in(schedule->round, full, brief_ms),
                      .is_secret = test->is_private};
    Trial *plain = trial_run(exam->program, exam->stage->problem, &test->test, order);

    Verdict verdict = plain->judgement.verdict;
    if (verdict == VERDICT_BAD_INPUT)
        fatal("test %s of %s cannot be judged: %s", test->name, exam->stage->id,
              plain->judgement.message);
    if (!settles(schedule, verdict == VERDICT_AC, verdict == VERDICT_TLE, plain->waited)) {
        trial_free(plain);
        return false;
    }
    JudgeRun *run = &exam->runs[index];
    *run = (JudgeRun){.has_verdict = true, .plain = plain};
    order.limits = full;
    bool hit_limit = verdict == VERDICT_TLE || verdict == VERDICT_OLE;
    // A memory error that leads to MLE comes early, so a little memory is enough to find it.
    if (verdict == VERDICT_MLE)
        order.limits.memory_mb = order.limits.stack_mb = GLIMPSE_MB;
    if (!hit_limit && !test->is_heavy && exam->program->commands[BUILD_SANITIZED].count > 0)
        run->sanitized = run_sanitized(exam, index, order, plain);
    run->judgement = verdict_of_trials(plain, run->sanitized);
    if (run->judgement.verdict != VERDICT_AC && schedule->options.extent == EXAM_UNTIL_FAILURE)
        schedule->is_over = true;
    return true;
}

static bool try_unit_test(Schedule *schedule, UnitEvidence *run)
{
    const Exam *exam = schedule->exam;
    Limits full = exam_unit_limits(exam);
    long brief_ms = schedule->slow_judge_tests >= SLOW_TESTS
                        ? exam->stage->limits.time_ms / BRIEF
                        : full.time_ms / BRIEF_FOR_LONG_TESTS;
    UnitEvidence evidence = unit_test_run(
        exam->program, (RunOrder){.unit_test = run->name,
                                  .limits = limits_in(schedule->round, full, brief_ms)});
    bool is_final = settles(schedule, evidence.state == UNIT_PASSED,
                            evidence.ending == VERDICT_TLE, evidence.waited);
    if (!is_final)
        unit_evidence_clear(&evidence);
    evidence.name = run->name;
    *run = evidence;
    return is_final;
}

static bool is_settled(const Exam *exam, size_t index)
{
    return index < exam->tests->count
               ? exam->runs[index].has_verdict
               : exam->unit_runs[index - exam->tests->count].state != UNIT_ABSENT;
}

static bool has_timed_out(const Exam *exam, size_t index)
{
    return index < exam->tests->count
               ? exam->runs[index].judgement.verdict == VERDICT_TLE
               : exam->unit_runs[index - exam->tests->count].ending == VERDICT_TLE;
}

static void tell_progress(const Schedule *schedule)
{
    if (schedule->options.on_progress != NULL)
        schedule->options.on_progress(schedule->options.context, schedule->exam);
}

static void try_test(void *context, size_t index)
{
    Schedule *schedule = context;
    Exam *exam = schedule->exam;
    bool is_judged = index < exam->tests->count;
    atomic_int *slow = is_judged ? &schedule->slow_judge_tests : &schedule->slow_unit_tests;
    if (is_settled(exam, index) || schedule->is_over ||
        (schedule->round == ROUND_BRIEF && *slow >= SLOW_TESTS &&
         schedule->options.on_progress == NULL))
        return;
    if (!(is_judged ? try_judge_test(schedule, index)
                    : try_unit_test(schedule, &exam->unit_runs[index - exam->tests->count])))
        ++*slow;
    else if (schedule->round != ROUND_ASLEEP) // There, other threads are writing verdicts.
        tell_progress(schedule);
}

static void run_rounds(Exam *exam, ExamOptions options)
{
    Schedule schedule = {.exam = exam, .options = options};
    size_t count = exam->tests->count + exam->unit_count;
    int workers = exam->program->toolchain->workers;
    parallel_for(count, workers, try_test, &schedule);
    if (schedule.slow_judge_tests + schedule.slow_unit_tests == 0)
        return;
    if (options.await_turn != NULL)
        workers = options.await_turn();
    schedule.round = ROUND_ASLEEP;
    if (schedule.has_slept)
        parallel_for(count, MOST_SLEEPERS, try_test, &schedule);
    tell_progress(&schedule);
    schedule.round = ROUND_FULL;
    for (size_t i = 0, in_a_row = 0; i < count && in_a_row < CONVINCING_TIME_OUTS; i++) {
        if (is_settled(exam, i))
            continue;
        try_test(&schedule, i);
        in_a_row = has_timed_out(exam, i) ? in_a_row + 1 : 0;
    }
    parallel_for(count, workers, try_test, &schedule);
}

Exam exam_run(Program *program, const Stage *stage, const JudgeTests *tests,
              ExamOptions options)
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

    if (program->error_log == NULL) {
        run_rounds(&exam, options);
        return exam;
    }
    Judgement broken = rejected(VERDICT_CE, "The program does not compile.");
    for (size_t i = 0; i < tests->count; i++)
        exam.runs[i] = (JudgeRun){.has_verdict = true, .judgement = broken};
    for (size_t i = 0; i < exam.unit_count; i++) {
        exam.unit_runs[i].state = UNIT_FAILED;
        exam.unit_runs[i].message = must_copy(broken.message);
    }
    return exam;
}

bool exam_may_show(const Exam *exam, const char *input)
{
    bool is_private = false;
    for (size_t i = 0; i < exam->tests->count; i++) {
        const JudgeTest *test = &exam->tests->tests[i];
        if (strcmp(test->test.input, input) != 0)
            continue;
        if (!test->is_private)
            return true;
        is_private = true;
    }
    return !is_private;
}

bool judge_run_passed(const JudgeRun *run)
{
    return run->has_verdict && run->judgement.verdict == VERDICT_AC;
}

bool exam_passed(const Exam *exam)
{
    bool passed = true;
    for (size_t i = 0; i < exam->tests->count; i++)
        passed &= judge_run_passed(&exam->runs[i]);
    for (size_t i = 0; i < exam->unit_count; i++)
        passed &= exam->unit_runs[i].state == UNIT_PASSED;
    return passed;
}

bool exam_timed_out(const Exam *exam)
{
    bool timed_out = false;
    for (size_t i = 0; i < exam->tests->count + exam->unit_count; i++)
        timed_out |= has_timed_out(exam, i);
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
        unit_evidence_clear(&exam->unit_runs[i]);
    }
    free(exam->runs);
    free(exam->unit_runs);
}
