#include "engine/exam/trial.h"

#include "base/clock.h"
#include "engine/exam/crash.h"
#include "engine/exam/verdict.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Standard error is read only to explain a run that has already failed.
static Crash crash_of(const Program *program, const Outcome *outcome)
{
    return !outcome_succeeded(outcome) && outcome->report.ending <= END_SIGNALED
               ? crash_explain(program->snapshot, outcome->errors.data)
               : (Crash){0};
}

Trial *trial_new(const Case *test)
{
    Trial *trial = must_alloc(1, sizeof *trial);
    trial->test = *test;
    trial->test.input = must_copy(test->input);
    trial->test.answer = test->answer != NULL ? must_copy(test->answer) : NULL;
    trial->output = must_copy("");
    return trial;
}

Trial *trial_run(const Program *program, const Problem *problem, const Case *test,
                 RunOrder order)
{
    order.input = test->input;
    Outcome outcome = program_run(program, order);
    Trial *trial = trial_new(test);
    trial->crash = crash_of(program, &outcome);
    trial->time_ms = outcome.report.time_ms;
    trial->memory_kb = outcome.report.memory_kb;
    trial->waited = outcome.report.ending == END_IDLE;
    trial->flooded_errors = outcome.flooded_errors;
    if (order.extra == EXTRA_LEAKS && outcome_succeeded(&outcome))
        trial->leaked_bytes = crash_leaked_bytes(outcome.errors.data);
    trial->judgement = verdict_of_ending(&outcome, &trial->crash);
    if (trial->judgement.verdict == VERDICT_AC)
        trial->judgement = verdict_of_output(problem, &trial->test, outcome.output.data,
                                             outcome.output.length);
    free(trial->output);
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

List unit_test_names(const Snapshot *snapshot)
{
    static const char macro[] = "UNIT_TEST(";
    const SourceFile *tests = snapshot_tests(snapshot);
    List names = {0};
    for (const char *at = tests != NULL ? tests->text : ""; (at = strstr(at, macro)) != NULL;) {
        at += strlen(macro);
        at += strspn(at, " \n");
        list_addf(&names, "%.*s", (int)strcspn(at, ")"), at);
    }
    return names;
}

// The other side of harness/unit_test.c.
static void read_reply(UnitEvidence *run, char *reply, const char *token, Judgement ending)
{
    bool is_genuine = starts_with(reply, token);
    reply += is_genuine ? strlen(token) : 0;
    run->state = UNIT_FAILED;
    if (is_genuine && starts_with(reply, " fail ") && strchr(reply, '\n') != NULL) {
        run->got = strtoll(reply + strlen(" fail "), &reply, 10);
        run->due = strtoll(reply, &reply, 10);
        reply += strspn(reply, " ");
        int length = (int)strcspn(reply, "\n");
        run->check = length > 0 ? format("%.*s", length, reply) : NULL;
        run->message = must_copy(reply + length + (reply[length] != '\0'));
    } else if (ending.verdict != VERDICT_AC) {
        run->message = must_copy(ending.message);
    } else if (is_genuine && starts_with(reply, " pass")) {
        run->state = UNIT_PASSED;
    } else {
        run->message = must_copy(
            "The program exits in the middle of the test. Return from the function instead.");
    }
}

UnitEvidence unit_test_run(const Program *program, RunOrder order)
{
    char *token = format("%016" PRIx64, random_next(&(Random){(uint64_t)(clock_ms() * 1e6)}));
    order.build = program_test_build(program);
    order.input = token;
    Outcome outcome = program_run(program, order);
    UnitEvidence run = {.crash = crash_of(program, &outcome),
                        .waited = outcome.report.ending == END_IDLE};
    Judgement ending = verdict_of_ending(&outcome, &run.crash);
    run.ending = ending.verdict;
    read_reply(&run, outcome.channel.data, token, ending);
    outcome_free(&outcome);
    free(token);
    return run;
}

void unit_evidence_clear(UnitEvidence *evidence)
{
    free(evidence->message);
    free(evidence->check);
    *evidence = (UnitEvidence){0};
}
