#include "engine/diagnosis/failure.h"

#include "engine/exam/verdict.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOG_LIMIT = 4000,
    MESSAGE_LIMIT = 2000,
    OUTPUT_LIMIT = 1000,
    INPUT_LIMIT = 4 * 1024 * 1024,
    // Turning addresses into lines takes the sanitizer a while.
    EXPLAIN_MS = 3000,
    // Endless recursion fills this much at once.
    SMALL_STACK_MB = 8
};

char *shown_input(const char *input)
{
    size_t first_line = strcspn(input, "\n");
    bool is_one_line = strlen(input) <= first_line + 1;
    return printable(input, is_one_line ? first_line : strlen(input), INPUT_LIMIT);
}

static Failure *new_failure(FailureKind kind, const char *message)
{
    Failure *failure = must_alloc(1, sizeof *failure);
    *failure = (Failure){.kind = kind, .message = printable_text(message, MESSAGE_LIMIT)};
    return failure;
}

static void add_crash(Failure *failure, const Crash *crash)
{
    if (crash->kind == CRASH_NONE)
        return;
    failure->crash = must_alloc(1, sizeof *failure->crash);
    *failure->crash = (CrashSite){
        .file = printable_text(crash->file != NULL ? crash->file : "", MESSAGE_LIMIT),
        .line = crash->line,
        .cause = printable_text(crash->cause, MESSAGE_LIMIT)};
    if (crash->calls != NULL)
        failure->crash->calls = printable_text(crash->calls, MESSAGE_LIMIT);
}

Failure *failure_to_compile(const Program *program)
{
    const char *complaint = program->snapshot->complaint;
    Failure *failure = new_failure(
        FAILURE_COMPILE, complaint != NULL ? complaint : "The program does not compile.");
    failure->verdict = VERDICT_CE;
    if (complaint == NULL)
        failure->log = printable_text(program->error_log, LOG_LIMIT);
    return failure;
}

Failure *failure_of_unit_test(const Exam *exam, const UnitEvidence *run)
{
    Failure *failure = new_failure(FAILURE_UNIT_TEST, run->message);
    failure->test = must_copy(run->name);
    UnitEvidence again = {0};
    if (run->crash.kind != CRASH_NONE && run->crash.kind != CRASH_OUT_OF_MEMORY)
        again = unit_test_run(exam->program, (RunOrder){.unit_test = run->name,
                                                        .limits = exam_unit_limits(exam),
                                                        .extra = EXTRA_LINES});
    add_crash(failure, again.crash.kind != CRASH_NONE ? &again.crash : &run->crash);
    unit_evidence_clear(&again);
    return failure;
}

static bool any_test_crashed(const Exam *exam)
{
    for (size_t i = 0; i < exam->tests->count; i++)
        if (exam->runs[i].sanitized != NULL &&
            exam->runs[i].sanitized->crash.kind != CRASH_NONE)
            return true;
    return false;
}

// The optimizer may have turned endless recursion into an endless loop.
static bool recurses_for_ever(Probe *probe, const Trial *plain, RunOrder *order)
{
    const Exam *exam = probe->exam;
    order->limits.stack_mb = SMALL_STACK_MB;
    RunOrder brief = *order;
    brief.extra = EXTRA_NOTHING;
    brief.limits.time_ms = probe_limits(probe).time_ms;
    Trial *trial = trial_run(exam->program, exam->stage->problem, &plain->test, brief);
    bool crashes = trial->crash.kind != CRASH_NONE;
    trial_free(trial);
    return crashes;
}

// A sanitized run that names lines, if one could explain anything. The caller frees it.
static Trial *explain(Probe *probe, const Trial *plain)
{
    const Exam *exam = probe->exam;
    Verdict verdict = plain->judgement.verdict;
    if (exam->program->commands[BUILD_SANITIZED].count == 0 || plain->crash.line > 0)
        return NULL;
    RunOrder order = {.build = BUILD_SANITIZED,
                      .limits = exam_limits(exam, EXPLAIN_MS),
                      .extra = EXTRA_LINES,
                      .is_secret = !exam_may_show(exam, plain->test.input)};
    bool may_tell = verdict == VERDICT_TLE
                        ? plain == exam->runs[0].plain && !plain->waited &&
                              recurses_for_ever(probe, plain, &order)
                        : verdict == VERDICT_AC || verdict == VERDICT_RE ||
                              verdict == VERDICT_MLE || any_test_crashed(exam);
    if (!may_tell)
        return NULL;
    // UBSan names its line unasked. Only a call from this stage into another needs the stack.
    bool is_quick = verdict != VERDICT_TLE && verdict != VERDICT_MLE;
    probe_allow(probe, is_quick ? 1 : 0, 1);
    const Trial *known = probe_run(probe, BUILD_SANITIZED, plain->test.input);
    if (known != NULL && known->crash.line > 0 && exam->stage->use_count == 0)
        return NULL;
    return trial_run(exam->program, exam->stage->problem, &plain->test, order);
}

static void add_picture(Failure *failure, const Problem *problem, const Trial *trial)
{
    if (problem->draw != NULL)
        failure->picture = problem->draw(&trial->test, trial->output, DRAW_FAILURE);
    if (failure->picture == NULL)
        return;
    failure->picture_text = picture_text(failure->picture, false);
    failure->picture_svg = picture_svg(failure->picture);
}

static void add_test_name(Failure *failure, const Exam *exam, const Trial *plain)
{
    for (size_t i = 0; i < exam->tests->count; i++)
        if (exam->runs[i].plain == plain && failure->test == NULL)
            failure->test = must_copy(exam->tests->tests[i].name);
}

Failure *failure_on_input(Probe *probe, const Trial *plain)
{
    const Exam *exam = probe->exam;
    Trial *explained = explain(probe, plain);
    const Trial *sanitized =
        explained != NULL ? explained : probe_recall(probe, BUILD_SANITIZED, plain->test.input);
    probe_allow(probe, 1, 1);
    if (plain->judgement.verdict == VERDICT_AC &&
        verdict_of_trials(plain, sanitized).verdict == VERDICT_AC)
        sanitized = probe_run(probe, BUILD_SANITIZED, plain->test.input);
    Judgement judgement = verdict_of_trials(plain, sanitized);

    bool may_show = exam_may_show(exam, plain->test.input);
    Failure *failure =
        new_failure(FAILURE_TEST, may_show ? judgement.message : "A private test fails.");
    failure->verdict = judgement.verdict;
    add_test_name(failure, exam, plain);
    if (may_show) {
        // When only the sanitized build goes wrong, it is that build's answer that shows it.
        bool by_luck = plain->judgement.verdict == VERDICT_AC && sanitized != NULL;
        const Trial *shown = by_luck && sanitized->crash.kind == CRASH_NONE ? sanitized : plain;
        failure->input = shown_input(plain->test.input);
        failure->output = printable_text(shown->output, OUTPUT_LIMIT);
        failure->is_sanitized = by_luck;
        add_crash(failure, plain->crash.line == 0 && sanitized != NULL &&
                                   sanitized->crash.kind != CRASH_NONE
                               ? &sanitized->crash
                               : &plain->crash);
        bool has_answer =
            shown->judgement.verdict == VERDICT_WA || shown->judgement.verdict == VERDICT_PE;
        if (has_answer)
            add_picture(failure, exam->stage->problem, shown);
    }
    trial_free(explained);
    return failure;
}
