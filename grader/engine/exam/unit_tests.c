// The grader's side of harness/unit_test.c.
#include "engine/exam/exam.h"

#include "base/clock.h"
#include "base/files.h"
#include "engine/exam/crash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// CUnit tests run in the sanitized build, and many try thousands of inputs.
enum {
    LEAST_TIME_MS = 3000
};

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

void unit_test_run(const Exam *exam, UnitEvidence *run, Extra extra)
{
    const Program *program = exam->program;
    BuildKind build = program->toolchain->has_sanitizers ? BUILD_SANITIZED : BUILD_PLAIN;
    List line = {0}, environment = trial_environment(build, extra);
    list_extend(&line, &program->test_command);
    list_add(&line, run->name);
    char *token = format("%016" PRIx64, random_next(&(Random){(uint64_t)(clock_ms() * 1e6)}));
    char *folder = path_folder(snapshot_tests(program->snapshot)->path);
    long time_ms = exam->stage->limits.time_ms;
    Command command = {
        .arguments = &line,
        .environment = &environment,
        .scratch = program->scratch,
        .folder = folder,
        .input = token,
        .limits =
            trial_limits(exam->stage, build, time_ms > LEAST_TIME_MS ? time_ms : LEAST_TIME_MS),
        .stack_mb = exam->stage->limits.memory_mb};
    Outcome outcome = process_run(&program->toolchain->launcher, &command);

    run->crash = outcome.report.ending == END_SIGNALED
                     ? crash_explain(program->snapshot, outcome.errors.data)
                     : (Crash){0};
    Judgement ending = trial_judge_ending(&outcome, command.limits, &run->crash);
    run->timed_out = ending.verdict == VERDICT_TLE;
    free(run->message);
    free(run->check);
    run->message = run->check = NULL;
    read_reply(run, outcome.channel.data, token, ending);
    outcome_free(&outcome);
    free(folder);
    free(token);
    list_free(&environment);
    list_free(&line);
}
