// Linked into a program that holds many edits behind a switch. Before main starts, it forks
// once for each trial, so that a trial costs neither a compilation nor a new program.
//
// It is compiled as C or as C++. It calls nothing that a student is likely to have named a
// global after, such as read, write, open or close.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "edit_server.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif
int edit_at(int site);
int edit_at_print(int site);
void unit_test_on_pass(void);
// NOLINTBEGIN(bugprone-reserved-identifier): the compiler and ASan call these by name.
void __sanitizer_cov_trace_pc(void);
void __asan_on_error(void);
// NOLINTEND(bugprone-reserved-identifier)
#ifdef __cplusplus
}
#endif

enum {
    CHANNEL = 3,
    FIRST_FREE_DESCRIPTOR = 10,
    UNDECIDED = -1,
    // Time in libraries takes no steps, so a timer stands behind them, far beyond their due.
    BACKSTOP_US = 200000,
    STEPS_PER_US = 10
};

// What a trial leaves for the server, however it ends.
typedef struct {
    EditReport report;
    EditTrace trace;
} Shared;

static Shared before_serving;
static Shared *shared = &before_serving;
static EditOrder order;
static long deadline = -1UL >> 1;
static int edited_site = -1, edited_variant, dropped_site = -1;

static void end_trial(EditEnding ending)
{
    shared->report.ending = ending;
    _exit(EXIT_FAILURE);
}

static void step(void)
{
    if (++shared->report.steps > deadline)
        end_trial(deadline == order.most_steps && shared->report.checks > 0 ? EDIT_LONG
                                                                            : EDIT_STUCK);
}

static void renew_patience(void)
{
    deadline = shared->report.steps + order.patience;
    deadline = deadline < order.most_steps ? deadline : order.most_steps;
}

int edit_at(int site)
{
    shared->report.last_site = site;
    if (order.is_traced)
        shared->trace.reached[site] = 1;
    step();
    return site == edited_site ? edited_variant : -(site == dropped_site);
}

int edit_at_print(int site)
{
    EditTrace *trace = &shared->trace;
    if (order.is_traced && trace->print_count < EDIT_MOST_PRINTS) {
        EditPrint print = {site, (int)ftell(stdout)};
        trace->prints[trace->print_count++] = print;
    }
    return edit_at(site);
}

void unit_test_on_pass(void)
{
    shared->report.checks++;
    renew_patience();
}

void __sanitizer_cov_trace_pc(void) // NOLINT(bugprone-reserved-identifier)
{
    step();
}

// Writing a report would take far longer than the trial.
void __asan_on_error(void) // NOLINT(bugprone-reserved-identifier)
{
    end_trial(EDIT_BROKE);
}

static void on_signal(int number)
{
    end_trial(number == SIGPROF || number == SIGXFSZ ? EDIT_STUCK : EDIT_BROKE);
}

static void begin_trial(void)
{
    struct rlimit bytes = {(rlim_t)order.most_bytes, (rlim_t)order.most_bytes};
    struct rlimit memory = {(rlim_t)order.most_mb << 20, (rlim_t)order.most_mb << 20};
    setrlimit(RLIMIT_FSIZE, &bytes);
    if (order.most_mb > 0)
        setrlimit(RLIMIT_AS, &memory);
    long time_us = BACKSTOP_US + order.most_steps / STEPS_PER_US;
    struct itimerval timer = {{0, 0}, {time_us / 1000000, (int)(time_us % 1000000)}};
    setitimer(ITIMER_PROF, &timer, NULL);
    renew_patience();
}

static void end_and_report(pid_t child, int capture, int grader, char *output)
{
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        _exit(EXIT_FAILURE);
    EditReport report = shared->report;
    if (report.ending == UNDECIDED)
        report.ending = status == 0 ? EDIT_ENDED : WIFEXITED(status) ? EDIT_EXITED : EDIT_BROKE;
    long size = (long)lseek(capture, 0, SEEK_CUR);
    size = pread(capture, output, size < order.most_bytes ? size : order.most_bytes, 0);
    report.size = size > 0 ? size : 0;
    struct iovec parts[] = {{&report, sizeof report},
                            {output, (size_t)report.size},
                            {&shared->trace, order.is_traced ? sizeof shared->trace : 0}};
    if (writev(grader, parts, 3) < 0)
        _exit(EXIT_FAILURE);
}

static void *map_shared(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED)
        _exit(EXIT_FAILURE);
    return memory;
}

// A file, since a limit on its size then bounds the output, and ftell() tells who printed what.
static int make_capture(void)
{
#ifdef SYS_memfd_create
    // A sandbox may have no folder to write in. Before glibc 2.27 the call has no function.
    return (int)syscall(SYS_memfd_create, "output", 0);
#else
    FILE *file = tmpfile();
    return file != NULL ? fileno(file) : -1;
#endif
}

// Returns only in a trial, which then goes on to the program's own constructors and main.
__attribute__((constructor(101))) static void serve(void)
{
    char *orders = getenv(EDIT_ORDERS);
    if (orders == NULL)
        _exit(EXIT_FAILURE);
    long *const fields[] = {&order.is_unit_test, &order.is_traced,  &order.patience,
                            &order.most_steps,   &order.most_bytes, &order.most_mb};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        *fields[i] = strtol(orders, &orders, 10);
    shared = (Shared *)map_shared(sizeof *shared);
    char *output = (char *)map_shared((size_t)order.most_bytes);
    int grader = fcntl(STDOUT_FILENO, F_DUPFD, FIRST_FREE_DESCRIPTOR), capture = make_capture();
    if (grader < 0 || capture < 0)
        _exit(EXIT_FAILURE);
    dup2(order.is_unit_test ? STDERR_FILENO : capture, STDOUT_FILENO);
    dup2(capture, CHANNEL);

    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = on_signal;
    const int endings[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF, SIGXFSZ};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        sigaction(endings[i], &action, NULL);

    while (*orders != '\0') {
        edited_site = (int)strtol(orders, &orders, 10);
        edited_variant = (int)strtol(orders, &orders, 10);
        dropped_site = (int)strtol(orders, &orders, 10);
        EditReport fresh = {UNDECIDED, 0, 0, -1, 0};
        shared->report = fresh;
        lseek(STDIN_FILENO, 0, SEEK_SET);
        lseek(capture, 0, SEEK_SET);
        pid_t child = fork();
        if (child == 0) {
            begin_trial();
            return;
        }
        end_and_report(child, capture, grader, output);
    }
    _exit(EXIT_SUCCESS);
}
