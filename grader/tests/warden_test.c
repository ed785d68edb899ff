// Every program here ends by itself within seconds, so that a broken guard harms nothing.
#include "engine/run/process.h"
#include "engine/run/scratch.h"
#include "unit_test.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static Outcome run_script(const char *script, const char *input)
{
    char *scratch = scratch_make("build/scratch"), *warden = realpath("build/warden", NULL);
    List line = {0};
    LIST_ADD(&line, "sh", "-c", script);
    Command command = {
        .arguments = &line,
        .scratch = scratch,
        .folder = "run",
        .input = input,
        .limits = {
            .time_ms = 300, .idle_ms = 300, .memory_mb = 64, .stack_mb = 64, .output_mb = 1}};
    Outcome outcome = process_run(&(Launcher){.warden = warden}, &command);
    list_free(&line);
    free(warden);
    scratch_remove(scratch);
    return outcome;
}

static void expect_ending(const char *script, Ending ending)
{
    Outcome outcome = run_script(script, NULL);
    EXPECT(outcome.report.ending == ending, "`%s` ended by %d, not %d", script,
           outcome.report.ending, ending);
    outcome_free(&outcome);
}

static void streams_and_status_come_through(void)
{
    Outcome outcome = run_script("cat; echo aside >&2; echo secret >&3; exit 7", "given\n");
    EXPECT(outcome.report.ending == END_EXITED && outcome.report.code == 7, "status %d",
           outcome.report.code);
    EXPECT(strcmp(outcome.output.data, "given\n") == 0 &&
               strcmp(outcome.errors.data, "aside\n") == 0 &&
               strcmp(outcome.channel.data, "secret\n") == 0,
           "got %s, %s and %s", outcome.output.data, outcome.errors.data, outcome.channel.data);
    outcome_free(&outcome);
}

static void waiting_and_computing_are_told_apart(void)
{
    expect_ending("sleep 9", END_IDLE);
    expect_ending("i=0; while [ $i -lt 5000000 ]; do i=$((i + 1)); done", END_CPU);
}

static void the_kernels_limit_is_a_time_out_too(void)
{
    // The kernel gives this warning only if the soft limit is below the hard one.
    expect_ending("[ $(ulimit -St) -lt $(ulimit -Ht) ] && kill -XCPU $$", END_CPU);
}

static void a_flood_is_cut_off(void)
{
    expect_ending("head -c 50000000 /dev/zero", END_OUTPUT);
    expect_ending("exec head -c 50000000 /dev/zero >file", END_OUTPUT);
}

static void a_flood_on_standard_error_costs_nothing(void)
{
    Outcome outcome = run_script("head -c 9000000 /dev/zero >&2; echo last >&2", NULL);
    EXPECT(outcome_succeeded(&outcome), "it ended by %d", outcome.report.ending);
    EXPECT(outcome.errors.length < 500000 && ends_with(outcome.errors.data, "last\n"),
           "%zu bytes are kept", outcome.errors.length);
    outcome_free(&outcome);
}

static void the_program_cannot_write_the_report(void)
{
    Outcome outcome = run_script("(echo forged >&4) 2>/dev/null || exit 5", NULL);
    EXPECT(outcome.report.code == 5, "status %d", outcome.report.code);
    outcome_free(&outcome);
}

static void nothing_is_left_behind(void)
{
    Outcome outcome = run_script("sleep 20 & echo $!; command -v setsid >/dev/null || exit 0; "
                                 "setsid sleep 20 & echo $!; sleep 0.05",
                                 NULL);
    List children = list_split(outcome.output.data, '\n');
    EXPECT(children.count > 0, "no child was started");
    for (size_t i = 0; i < children.count; i++)
        EXPECT(kill((pid_t)strtol(children.items[i], NULL, 10), 0) != 0 && errno == ESRCH,
               "process %s lives on", children.items[i]);
    list_free(&children);
    outcome_free(&outcome);
}

static void the_users_environment_stays_out(void)
{
    setenv("COURSE_TEST_SECRET", "1", 1);
    Outcome outcome = run_script("env", NULL);
    EXPECT(strstr(outcome.output.data, "SECRET") == NULL &&
               strstr(outcome.output.data, "PATH=") != NULL,
           "it has %s", outcome.output.data);
    outcome_free(&outcome);
}

const UnitTest unit_tests[] = {UNIT_TEST(streams_and_status_come_through),
                               UNIT_TEST(waiting_and_computing_are_told_apart),
                               UNIT_TEST(the_kernels_limit_is_a_time_out_too),
                               UNIT_TEST(a_flood_is_cut_off),
                               UNIT_TEST(a_flood_on_standard_error_costs_nothing),
                               UNIT_TEST(the_program_cannot_write_the_report),
                               UNIT_TEST(nothing_is_left_behind),
                               UNIT_TEST(the_users_environment_stays_out),
                               {0}};
