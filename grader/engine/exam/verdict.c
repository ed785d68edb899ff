#include "engine/exam/verdict.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    LAST_WORDS_LIMIT = 160
};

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
        rejected(VERDICT_RE, "The program ends with status %d, but success is status 0.%s%s",
                 outcome->report.code, start < end ? " Its last words: " : "", last_words);
    free(last_words);
    return judgement;
}

Judgement verdict_of_ending(const Outcome *outcome, const Crash *crash)
{
    if (outcome_succeeded(outcome))
        return accepted();
    Limits limits = outcome->limits;
    Ending ending = outcome->report.ending;
    int code = outcome->report.code;
    if (ending == END_CPU && outcome->flooded_errors)
        return rejected(VERDICT_TLE,
                        "The program is still making debugging text for standard error after "
                        "%ld ms. Take that text out, and check that the loop around it ends.",
                        limits.time_ms);
    if (ending == END_CPU)
        return rejected(VERDICT_TLE, "The program is still computing after %ld ms.",
                        limits.time_ms);
    if (ending == END_IDLE)
        return rejected(VERDICT_TLE, "The program sleeps or waits for more than %ld ms.",
                        limits.idle_ms);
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

Judgement verdict_of_output(const Problem *problem, const Case *test, const char *output,
                            size_t size)
{
    if (strlen(output) != size)
        return rejected(VERDICT_PE, "The output is not text: it holds a zero byte.");
    return problem->check(test, output);
}

Judgement verdict_of_trials(const Trial *plain, const Trial *sanitized)
{
    Verdict verdict = plain->judgement.verdict;
    if (sanitized == NULL || verdict == VERDICT_BAD_INPUT)
        return plain->judgement;
    CrashKind crash = sanitized->crash.kind;
    if (verdict == VERDICT_RE && crash != CRASH_NONE)
        return rejected(crash == CRASH_OUT_OF_MEMORY ? VERDICT_MLE : VERDICT_RE, "%s",
                        sanitized->crash.cause);
    // A stray write can turn any loop or recursion into one that fills the memory.
    if (verdict == VERDICT_MLE && crash == CRASH_OUT_OF_BOUNDS)
        return rejected(VERDICT_RE, "%s", sanitized->crash.cause);
    // The sanitized build needs more time, stack and memory, so lacking those proves nothing.
    if (crash == CRASH_STACK_OVERFLOW || crash == CRASH_OUT_OF_MEMORY)
        return plain->judgement;
    // What such a program prints depends on the compiler, and the verdict must not.
    if ((verdict == VERDICT_WA || verdict == VERDICT_PE) && crash != CRASH_NONE)
        return rejected(VERDICT_RE, "%s", plain->judgement.message);
    if (verdict != VERDICT_AC)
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
