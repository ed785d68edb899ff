#include "engine/exam/trial.h"

#include "engine/exam/crash.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    SANITIZER_MEMORY_FACTOR = 4,
    LAST_WORDS_LIMIT = 160
};

List trial_environment(BuildKind build, Extra extra)
{
    List settings = {0};
    if (build == BUILD_PLAIN)
        return settings;
    // An error aborts; a leak, with exitcode=0, lets the program end and flush as usual.
    char *common = format("abort_on_error=1:exitcode=0:symbolize=%d", extra == EXTRA_LINES);
    list_addf(&settings,
              "ASAN_OPTIONS=%s:detect_leaks=%d:handle_abort=1:malloc_fill_byte=%d:"
              "max_malloc_fill_size=16777216:quarantine_size_mb=32:detect_odr_violation=0",
              common, extra == EXTRA_LEAKS, build == BUILD_ZEROED ? 0 : 0xBE);
    list_addf(&settings, "UBSAN_OPTIONS=%s:print_stacktrace=%d", common, extra == EXTRA_LINES);
    free(common);
    return settings;
}

Limits trial_limits(const Stage *stage, BuildKind build, long time_ms)
{
    Limits limits = stage->limits;
    limits.time_ms = time_ms;
    if (build != BUILD_PLAIN)
        limits.memory_mb = limits.memory_mb * SANITIZER_MEMORY_FACTOR + 64;
    return limits;
}

static Judgement judge_exit(const Outcome *outcome)
{
    const char *end = outcome->errors.data + outcome->errors.length;
    while (end > outcome->errors.data && end[-1] == '\n')
        end--;
    const char *start = end;
    while (start > outcome->errors.data && start[-1] != '\n')
        start--;
    char *last_words = printable(start, (size_t)(end - start), LAST_WORDS_LIMIT);
    Judgement judgement =
        rejected(VERDICT_RE, "The program ends with status %d, and 0 is due.%s%s",
                 outcome->report.code, start < end ? " Its last words: " : "", last_words);
    free(last_words);
    return judgement;
}

Judgement trial_judge_ending(const Outcome *outcome, Limits limits, const Crash *crash)
{
    if (outcome_succeeded(outcome))
        return accepted();
    Ending ending = outcome->report.ending;
    int code = outcome->report.code;
    if (ending == END_CPU)
        return rejected(VERDICT_TLE, "The program is still computing after %ld ms.",
                        limits.time_ms);
    if (ending == END_IDLE)
        return rejected(VERDICT_TLE, "The program sleeps or waits for more than %ld ms.",
                        limits.time_ms);
    if (ending == END_OUTPUT)
        return rejected(VERDICT_OLE,
                        "The program writes more than %ld MB. Does a loop never end?",
                        limits.output_mb);
    if (ending == END_MEMORY || crash->kind == CRASH_OUT_OF_MEMORY)
        return rejected(VERDICT_MLE, "The program needs more than %ld MB of memory.",
                        limits.memory_mb);
    if (crash->kind != CRASH_NONE)
        return rejected(VERDICT_RE, "%s", crash->cause);
    if (ending == END_EXITED)
        return judge_exit(outcome);
    return rejected(VERDICT_RE, "The program crashes: %s.",
                    code == SIGSEGV   ? "it touches memory that is not its own"
                    : code == SIGFPE  ? "it divides by zero"
                    : code == SIGABRT ? "it is aborted"
                                      : strsignal(code));
}

Judgement check_bytes(const Problem *problem, const Case *test, const char *output, size_t size)
{
    if (strlen(output) != size)
        return rejected(VERDICT_PE, "The output is not text: it holds a zero byte.");
    return problem->check(test, output);
}

Trial *trial_run(const Program *program, const Stage *stage, TrialOrder order)
{
    List environment = trial_environment(order.build, order.extra);
    Command command = {.arguments = &program->commands[order.build],
                       .environment = &environment,
                       .scratch = program->scratch,
                       .folder = "run",
                       .input = order.test->input,
                       .limits = trial_limits(stage, order.build, order.time_ms),
                       .stack_mb = stage->limits.memory_mb};
    Outcome outcome = process_run(&program->toolchain->launcher, &command);
    list_free(&environment);

    Trial *trial = must_alloc(1, sizeof *trial);
    trial->test = (Case){must_copy(order.test->input),
                         order.test->answer != NULL ? must_copy(order.test->answer) : NULL,
                         order.test->best};
    trial->time_ms = outcome.report.time_ms;
    trial->memory_kb = outcome.report.memory_kb;
    trial->waited = outcome.report.ending == END_IDLE;
    // Standard error is read only to explain a run that has already failed.
    if (!outcome_succeeded(&outcome) && outcome.report.ending <= END_SIGNALED)
        trial->crash = crash_explain(program->snapshot, outcome.errors.data);
    else if (order.extra == EXTRA_LEAKS)
        *order.leak = crash_describe_leak(outcome.errors.data);

    trial->judgement = trial_judge_ending(&outcome, command.limits, &trial->crash);
    if (trial->judgement.verdict == VERDICT_AC)
        trial->judgement = check_bytes(stage->problem, &trial->test, outcome.output.data,
                                       outcome.output.length);
    trial->output = text_take(&outcome.output);
    outcome_free(&outcome);
    return trial;
}

void trial_free(Trial *trial)
{
    if (trial == NULL)
        return;
    free(trial->test.input);
    free(trial->test.answer);
    free(trial->output);
    free(trial);
}

Judgement trial_verdict(const Trial *plain, const Trial *sanitized)
{
    Verdict verdict = plain->judgement.verdict;
    if (sanitized == NULL || verdict == VERDICT_BAD_INPUT)
        return plain->judgement;
    CrashKind crash = sanitized->crash.kind;
    if (verdict == VERDICT_RE && crash != CRASH_NONE)
        return rejected(crash == CRASH_OUT_OF_MEMORY ? VERDICT_MLE : VERDICT_RE, "%s",
                        sanitized->crash.cause);
    // The sanitized build needs more time, stack and memory, so lacking those proves nothing.
    if (verdict != VERDICT_AC || crash == CRASH_STACK_OVERFLOW || crash == CRASH_OUT_OF_MEMORY)
        return plain->judgement;
    if (crash != CRASH_NONE)
        return rejected(VERDICT_RE, "The answer is right only by luck. %s",
                        sanitized->crash.cause);
    if (sanitized->judgement.verdict == VERDICT_WA ||
        sanitized->judgement.verdict == VERDICT_PE)
        return rejected(VERDICT_RE,
                        "The answer is right only by luck: it goes wrong when unset variables "
                        "hold other values, or when the program is built another way.");
    return plain->judgement;
}
