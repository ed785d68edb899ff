#include "bench/measure.h"

#include "base/clock.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

void bench_race(const Contender *contenders, size_t count, int rounds, double *median_ms)
{
    double *times = must_alloc(count * (size_t)rounds, sizeof *times);
    for (int round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            if (contenders[i].prepare != NULL)
                contenders[i].prepare(contenders[i].context);
            double start = clock_ms();
            contenders[i].run(contenders[i].context);
            times[i * rounds + round] = clock_ms() - start;
        }
    }
    for (size_t i = 0; i < count; i++) {
        qsort(times + i * rounds, (size_t)rounds, sizeof *times, compare_times);
        median_ms[i] = times[i * rounds + rounds / 2];
    }
    free(times);
}

static void run_program(void *context)
{
    const BenchProgram *program = context;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, program->input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, program->output, O_WRONLY | O_CREAT | O_TRUNC,
                                     0666);
    char **words = program->arguments.items;
    pid_t child;
    int status = 0;
    if (posix_spawnp(&child, words[0], &actions, NULL, words, environ) != 0 ||
        waitpid(child, &status, 0) < 0 || status != 0)
        fatal("this failed: %s", list_join(&program->arguments, " "));
    posix_spawn_file_actions_destroy(&actions);
}

static void run_script(void *script)
{
    BenchProgram shell = {.input = "/dev/null", .output = "/dev/null"};
    LIST_ADD(&shell.arguments, "sh", "-c", script);
    run_program(&shell);
    list_free(&shell.arguments);
}

Contender bench_script(const char *script)
{
    return (Contender){.run = run_script, .context = (void *)script};
}

Contender bench_program(BenchProgram *program)
{
    return (Contender){.run = run_program, .context = program};
}

static void report(const char *what, double ours_ms, double baseline_ms, double ratio,
                   const char *relation, double target, bool met)
{
    printf("%-46s %9.2f ms against %9.2f ms  %6.2fx  target %s %gx  %s\n", what, ours_ms,
           baseline_ms, ratio, relation, target, met ? "met" : "MISSED");
    fflush(stdout);
}

void bench_report_at_most(const char *what, double ours_ms, double baseline_ms, double target)
{
    double ratio = ours_ms / baseline_ms;
    report(what, ours_ms, baseline_ms, ratio, "<=", target, ratio <= target);
}

void bench_report_speedup(const char *what, double ours_ms, double baseline_ms, double target)
{
    double ratio = baseline_ms / ours_ms;
    report(what, ours_ms, baseline_ms, ratio, ">=", target, ratio >= target);
}
