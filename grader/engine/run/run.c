#include "engine/run/run.h"

#include "base/files.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    SANITIZER_MEMORY_FACTOR = 4,
    SANITIZER_SPARE_MB = 64
};

List run_environment(BuildKind build, Extra extra)
{
    List settings = {0};
    if (!builds[build].is_sanitized)
        return settings;
    // An error aborts; a leak, with exitcode=0, lets the program end and flush as usual.
    char *common = format("abort_on_error=1:exitcode=0:symbolize=%d", extra == EXTRA_LINES);
    list_addf(&settings,
              "ASAN_OPTIONS=%s:detect_leaks=%d:handle_abort=1:malloc_fill_byte=%d:"
              "max_malloc_fill_size=16777216:quarantine_size_mb=32:"
              "detect_stack_use_after_return=0:detect_odr_violation=0",
              common, extra == EXTRA_LEAKS, builds[build].fill == FILL_ZEROS ? 0 : 0xBE);
    list_addf(&settings, "UBSAN_OPTIONS=%s:print_stacktrace=%d", common, extra == EXTRA_LINES);
    free(common);
    return settings;
}

// Whether something else may have ended the program, or kept it from reaching its main.
static bool may_be_machines_fault(const Outcome *outcome)
{
    static const char *const phrases[] = {
        "error while loading shared libraries", "ReserveShadowMemoryRange failed",
        "ASan runtime does not come first", "Shadow memory range interleaves"};
    for (size_t i = 0; i < COUNT_OF(phrases) && !outcome_succeeded(outcome); i++)
        if (strstr(outcome->errors.data, phrases[i]) != NULL)
            return true;
    return outcome->report.ending == END_SIGNALED && outcome->report.code == SIGKILL;
}

static void run_again(const Program *program, const Command *command, Outcome *outcome)
{
    bool flooded_errors = outcome->flooded_errors;
    outcome_free(outcome);
    *outcome = process_run(&program->toolchain->launcher, command);
    outcome->flooded_errors |= flooded_errors;
}

Outcome program_run(const Program *program, RunOrder order)
{
    bool is_test = order.unit_test != NULL, is_sanitized = builds[order.build].is_sanitized;
    if (order.extra == EXTRA_LEAKS && !program->toolchain->finds_leaks)
        order.extra = EXTRA_NOTHING;
    List line = {0}, environment = run_environment(order.build, order.extra);
    list_extend(&line, is_test ? &program->test_command : &program->commands[order.build]);
    if (is_test)
        list_add(&line, order.unit_test);
    if (order.arguments != NULL)
        list_extend(&line, order.arguments);
    char *folder =
        is_test ? path_folder(snapshot_tests(program->snapshot)->path) : must_copy("run");
    if (is_sanitized)
        order.limits.memory_mb =
            order.limits.memory_mb * SANITIZER_MEMORY_FACTOR + SANITIZER_SPARE_MB;
    Command command = {.arguments = &line,
                       .environment = &environment,
                       .scratch = program->scratch,
                       .folder = folder,
                       .input = order.input,
                       .limits = order.limits,
                       .errors = ERRORS_FEW,
                       .is_secret = order.is_secret};
    Outcome outcome = process_run(&program->toolchain->launcher, &command);
    if (outcome.flooded_errors) {
        list_add(&environment, "COURSE_QUIET=1"); // See harness/startup.c.
        command.errors = is_sanitized ? ERRORS_KEPT : ERRORS_DROPPED;
        run_again(program, &command, &outcome);
    }
    // A runtime's last words explain a crash, and must not be dropped with the rest.
    if (command.errors == ERRORS_DROPPED && !outcome_succeeded(&outcome) &&
        outcome.report.ending <= END_SIGNALED) {
        command.errors = ERRORS_KEPT;
        run_again(program, &command, &outcome);
    }
    if (may_be_machines_fault(&outcome)) {
        toolchain_check(program->toolchain);
        run_again(program, &command, &outcome);
    }
    free(folder);
    list_free(&environment);
    list_free(&line);
    return outcome;
}
