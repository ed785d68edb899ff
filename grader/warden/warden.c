// The warden runs one program within limits; protocol.h says how it is called.
//
// It is a program of its own for three reasons. A child inherits its parent's peak memory, so
// the parent must be tiny. It outlives a killed grader just long enough to clean up. And it can
// stand inside a sandbox, where it sees the program's processes as they see themselves.
//
// Memory is watched rather than capped: under RLIMIT_AS, running out reads as a null pointer
// and a crash, and ASan and Go cannot start at all. Waiting is counted apart from computing,
// and neither counts time in the run queue, so that a busy machine changes no verdict.
#include "base/clock.h"
#include "warden/platform.h"
#include "warden/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    SAMPLE_MS = 10,
    DESCRIPTOR_LIMIT = 256,
    // The clock alone ends a run only after this many time limits; where the system cannot
    // tell waiting from computing, after the second number.
    PATIENCE = 60,
    BLIND_PATIENCE = 3,
    CLEAN_UP_MS = 5000,
    FIRST_SETTING = 6
};

typedef struct {
    long time_ms, memory_mb, stack_mb, file_mb;
    const char *folder;
    char **environment;
    char **program;
} Order;

// Signal handlers write a byte here, to wake the poll.
static int wake_pipe[2];
static volatile sig_atomic_t told_to_stop;

static void on_signal(int number)
{
    int saved = errno;
    if (number != SIGCHLD)
        told_to_stop = 1;
    ssize_t ignored = write(wake_pipe[1], "", 1);
    (void)ignored; // A full pipe wakes the poll just as well.
    errno = saved;
}

static bool make_private_pipe(int ends[2], int flags)
{
    if (pipe(ends) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i], F_SETFL, flags);
    }
    return true;
}

static void set_limits(int resource, rlim_t soft, rlim_t hard)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_max < hard)
        hard = limit.rlim_max;
    setrlimit(resource, &(struct rlimit){soft < hard ? soft : hard, hard});
}

static void set_limit(int resource, rlim_t value)
{
    set_limits(resource, value, value);
}

static _Noreturn void become_program(const Order *order, int complaints)
{
    setpgid(0, 0);
    platform_become_ward();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    // Only a backstop. The kernel counts it in ticks, which run ahead of the true time on a busy
    // machine; and it sends SIGXCPU, not a SIGKILL that reads as a crash, only below the hard limit.
    rlim_t seconds = 2 * (rlim_t)order->time_ms / 1000 + 2;
    set_limits(RLIMIT_CPU, seconds, seconds + 1);
    set_limit(RLIMIT_STACK, (rlim_t)order->stack_mb << 20);
    set_limit(RLIMIT_FSIZE, (rlim_t)order->file_mb << 20);
    set_limit(RLIMIT_NOFILE, DESCRIPTOR_LIMIT);
    environ = order->environment;
    if (chdir(order->folder) == 0)
        execvp(order->program[0], order->program);
    int cause = errno;
    _exit(write(complaints, &cause, sizeof cause) > 0 ? EXIT_FAILURE : 2);
}

// Returns the child; or -1, with errno set.
static pid_t start(const Order *order)
{
    int complaints[2];
    if (!make_private_pipe(complaints, 0))
        return -1;
    pid_t child = fork();
    if (child == 0)
        become_program(order, complaints[1]);
    int cause = errno;
    close(complaints[1]);
    if (child > 0 && read(complaints[0], &cause, sizeof cause) > 0)
        child = -1;
    close(complaints[0]);
    errno = cause;
    return child;
}

// Reaps whoever has ended, and tells whether the child has.
static bool has_ended(pid_t child, WardenReport *report)
{
    int status = 0;
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (ended == child) {
            report->ending = WIFEXITED(status) ? END_EXITED : END_SIGNALED;
            report->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
            return true;
        }
    }
    return false;
}

static void nap(int milliseconds)
{
    struct pollfd watched[] = {{.fd = wake_pipe[0], .events = POLLIN},
                               {.fd = REPORT_DESCRIPTOR}};
    char bytes[64];
    if (poll(watched, told_to_stop ? 1 : 2, milliseconds) > 0 && watched[1].revents != 0)
        told_to_stop = 1;
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

static long reaped_time_ms(struct rusage *usage)
{
    getrusage(RUSAGE_CHILDREN, usage);
    return (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000 +
           (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec + 500) / 1000;
}

static WardenReport watch(const Order *order, pid_t child)
{
    WardenReport report = {.ending = END_IDLE};
    double started = clock_ms();
    for (long idle_ms = 0; !told_to_stop && idle_ms <= order->time_ms;) {
        double before = clock_ms();
        nap(SAMPLE_MS);
        double napped = clock_ms() - before;
        if (has_ended(child, &report))
            break;
        Usage usage = platform_usage(child);
        // A late wake-up is the machine's doing, so a sample counts for no more than its due.
        if (usage.is_known && !usage.is_busy)
            idle_ms += napped < SAMPLE_MS ? (long)napped : SAMPLE_MS;
        report.time_ms = usage.time_ms + reaped_time_ms(&(struct rusage){0});
        if (usage.memory_kb > report.memory_kb)
            report.memory_kb = usage.memory_kb;
        if (usage.processes > PROCESS_LIMIT)
            report.ending = END_MEMORY;
        long patience = usage.is_known ? PATIENCE : BLIND_PATIENCE;
        if (report.ending == END_MEMORY || report.memory_kb > order->memory_mb * 1024 ||
            report.time_ms > order->time_ms ||
            clock_ms() - started > (double)(patience * order->time_ms))
            break;
    }
    return report;
}

static void kill_all(pid_t child)
{
    kill(-child, SIGKILL);
    for (double deadline = clock_ms() + CLEAN_UP_MS; clock_ms() < deadline;) {
        pid_t ended = waitpid(-1, NULL, WNOHANG);
        if (ended < 0)
            return;
        if (ended == 0) {
            platform_kill_descendants();
            nap(SAMPLE_MS);
        }
    }
}

// A limit that was passed decides, however the program then ended.
static void settle(const Order *order, WardenReport *report)
{
    struct rusage usage;
    long time_ms = reaped_time_ms(&usage), peak_kb = platform_peak_kb(usage.ru_maxrss);
    report->time_ms = time_ms > report->time_ms ? time_ms : report->time_ms;
    report->memory_kb = peak_kb > report->memory_kb ? peak_kb : report->memory_kb;

    int signal_number = report->ending == END_SIGNALED ? report->code : 0;
    long limit_kb = order->memory_mb * 1024;
    // A stack that fills the whole allowance faults just short of it.
    bool filled_stack = signal_number == SIGSEGV && report->memory_kb > limit_kb * 15 / 16;
    if (report->memory_kb > limit_kb || filled_stack)
        report->ending = END_MEMORY;
    else if (report->time_ms > order->time_ms || signal_number == SIGXCPU)
        report->ending = END_CPU;
    else if (signal_number == SIGXFSZ)
        report->ending = END_OUTPUT;
}

static bool parse(int argc, char **argv, Order *order)
{
    int dashes = FIRST_SETTING;
    while (dashes < argc && strcmp(argv[dashes], "--") != 0)
        dashes++;
    if (dashes + 1 >= argc)
        return false;
    argv[dashes] = NULL;
    *order = (Order){.time_ms = strtol(argv[1], NULL, 10),
                     .memory_mb = strtol(argv[2], NULL, 10),
                     .stack_mb = strtol(argv[3], NULL, 10),
                     .file_mb = strtol(argv[4], NULL, 10),
                     .folder = argv[5],
                     .environment = argv + FIRST_SETTING,
                     .program = argv + dashes + 1};
    return true;
}

int main(int argc, char **argv)
{
    Order order;
    if (!parse(argc, argv, &order) || fcntl(REPORT_DESCRIPTOR, F_SETFD, FD_CLOEXEC) != 0) {
        fputs("The warden runs programs for build/grader, and is not used by hand.\n", stderr);
        return EXIT_FAILURE;
    }
    for (int descriptor = REPORT_DESCRIPTOR + 1; descriptor < DESCRIPTOR_LIMIT; descriptor++)
        close(descriptor);
    if (!make_private_pipe(wake_pipe, O_NONBLOCK))
        return EXIT_FAILURE;
    platform_become_warden();
    const int signals[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    // As a sandbox's first process it is deaf to the signals that it does not handle, and so
    // the program cannot stop it.
    size_t handled = getpid() == 1 ? 1 : sizeof signals / sizeof *signals;
    for (size_t i = 0; i < handled; i++)
        sigaction(signals[i], &action, NULL);

    pid_t child = start(&order);
    WardenReport report = {.ending = END_UNSTARTED, .code = errno};
    if (child > 0) {
        report = watch(&order, child);
        kill_all(child);
        settle(&order, &report);
    }
    bool sent = !told_to_stop && write(REPORT_DESCRIPTOR, &report, sizeof report) > 0;
    return sent ? EXIT_SUCCESS : EXIT_FAILURE;
}
