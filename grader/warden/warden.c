// The warden runs programs within limits, one at a time; protocol.h says how it is asked.
//
// It is a program of its own for three reasons. A child inherits its parent's peak memory, so
// the parent must be tiny. It outlives a killed grader just long enough to clean up. And it can
// stand inside a sandbox, where it sees the program's processes as they see themselves, and
// where many runs then share the cost of setting that sandbox up.
//
// Memory is watched rather than capped: under RLIMIT_AS, running out reads as a null pointer
// and a crash, and ASan and Go cannot start at all. Waiting is counted apart from computing,
// and neither counts time in the run queue, so that a busy machine changes no verdict.
#include "base/clock.h"
#include "warden/family.h"
#include "warden/platform.h"
#include "warden/protocol.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    SAMPLE_MS = 10,
    DESCRIPTOR_LIMIT = 256,
    // The clock alone ends a run only after this many time limits; where the system cannot
    // tell waiting from computing, after the second number.
    PATIENCE = 600,
    BLIND_PATIENCE = 3,
    CLEAN_UP_MS = 5000,
    GRADER = STDIN_FILENO
};

typedef struct {
    Limits limits;
    int streams[STREAM_COUNT];
    char **words; // The folder, then the next two.
    char **environment;
    char **program;
} Order;

// One run, as far as it has come.
typedef struct {
    pid_t child;
    long reaped_us;
    Spent last_seen;
    WardenReport report;
} Watch;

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
    const Limits *limits = &order->limits;
    setpgid(0, 0);
    platform_become_ward();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    for (int i = 0; i < STREAM_COUNT; i++) {
        dup2(order->streams[i], i);
        close(order->streams[i]);
    }
    set_limit(RLIMIT_CORE, 0);
    // Only a backstop. The kernel counts it in ticks, which run ahead of the true time on a busy
    // machine; and it sends SIGXCPU, not a SIGKILL that reads as a crash, only below the hard limit.
    rlim_t seconds = 2 * (rlim_t)limits->time_ms / 1000 + 2;
    set_limits(RLIMIT_CPU, seconds, seconds + 1);
    set_limit(RLIMIT_STACK, (rlim_t)limits->stack_mb << 20);
    set_limit(RLIMIT_FSIZE, (rlim_t)limits->output_mb << 20);
    set_limit(RLIMIT_NOFILE, DESCRIPTOR_LIMIT);
    environ = order->environment;
    if (chdir(order->words[0]) == 0)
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
    for (int i = 0; i < STREAM_COUNT; i++)
        close(order->streams[i]);
    if (child > 0 && read(complaints[0], &cause, sizeof cause) > 0)
        child = -1;
    close(complaints[0]);
    errno = cause;
    return child;
}

static pid_t reap(Watch *watch, int *status)
{
    Spent spent;
    pid_t ended = platform_wait(-1, 0, status, &spent);
    watch->reaped_us += spent.time_us;
    if (spent.peak_kb > watch->report.memory_kb)
        watch->report.memory_kb = spent.peak_kb;
    return ended;
}

// Reaps whoever has ended, and tells whether the child has.
static bool has_ended(Watch *watch)
{
    int status = 0;
    for (pid_t ended; (ended = reap(watch, &status)) > 0;) {
        if (ended == watch->child) {
            watch->report.ending = WIFEXITED(status) ? END_EXITED : END_SIGNALED;
            watch->report.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
            return true;
        }
    }
    return false;
}

static void nap(int milliseconds)
{
    struct pollfd watched[] = {{.fd = wake_pipe[0], .events = POLLIN},
                               {.fd = GRADER, .events = POLLIN}};
    char bytes[64];
    if (poll(watched, told_to_stop ? 1 : 2, milliseconds) > 0 && watched[1].revents != 0)
        told_to_stop = 1;
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

static void await_end(Watch *watch, const Limits *limits)
{
    WardenReport *report = &watch->report;
    report->ending = END_IDLE;
    double started = clock_ms();
    for (long idle_ms = 0; !told_to_stop && idle_ms <= limits->idle_ms;) {
        double before = clock_ms();
        nap(SAMPLE_MS);
        double napped = clock_ms() - before;
        if (has_ended(watch))
            break;
        Usage usage = family_usage(watch->child, &watch->last_seen);
        // A late wake-up is the machine's doing, so a sample counts for no more than its due.
        if (usage.is_known && !usage.is_busy)
            idle_ms += napped < SAMPLE_MS ? (long)napped : SAMPLE_MS;
        report->time_ms = usage.time_ms + watch->reaped_us / 1000;
        if (usage.memory_kb > report->memory_kb)
            report->memory_kb = usage.memory_kb;
        if (usage.processes > PROCESS_LIMIT)
            report->ending = END_MEMORY;
        long patience = usage.is_known ? PATIENCE : BLIND_PATIENCE;
        if (report->ending == END_MEMORY || report->memory_kb > limits->memory_mb * 1024 ||
            report->time_ms > limits->time_ms ||
            clock_ms() - started > (double)(patience * limits->time_ms + limits->idle_ms))
            break;
    }
}

// Tells whether nothing is left.
static bool kill_all(Watch *watch)
{
    kill(-watch->child, SIGKILL);
    for (double deadline = clock_ms() + CLEAN_UP_MS; clock_ms() < deadline;) {
        pid_t ended = reap(watch, NULL);
        if (ended < 0)
            return true;
        if (ended == 0) {
            family_kill();
            nap(SAMPLE_MS);
        }
    }
    return false;
}

// A limit that was passed decides, however the program then ended.
static void settle(Watch *watch, const Limits *limits)
{
    WardenReport *report = &watch->report;
    long time_ms = (watch->reaped_us + 500) / 1000, limit_kb = limits->memory_mb * 1024;
    report->time_ms = time_ms > report->time_ms ? time_ms : report->time_ms;
    int signal_number = report->ending == END_SIGNALED ? report->code : 0;
    // A stack that fills the whole allowance faults just short of it.
    bool filled_stack = signal_number == SIGSEGV && report->memory_kb > limit_kb * 15 / 16;
    if (report->memory_kb > limit_kb || filled_stack)
        report->ending = END_MEMORY;
    else if (report->time_ms > limits->time_ms || signal_number == SIGXCPU)
        report->ending = END_CPU;
    else if (signal_number == SIGXFSZ)
        report->ending = END_OUTPUT;
}

// A number that changes with the folder's mode and with the count of its files.
static long long folder_state(const char *path)
{
    struct stat status;
    DIR *folder = stat(path, &status) == 0 ? opendir(path) : NULL;
    if (folder == NULL)
        return -1;
    long long count = 0;
    while (readdir(folder) != NULL)
        count++;
    closedir(folder);
    return count << 32 | status.st_mode;
}

static WardenReport carry_out(const Order *order)
{
    long long before = folder_state(order->words[0]);
    Watch watch = {.child = start(order)};
    if (watch.child < 0)
        return (WardenReport){.ending = END_UNSTARTED, .code = errno};
    await_end(&watch, &order->limits);
    watch.report.left_traces = !kill_all(&watch) || folder_state(order->words[0]) != before;
    settle(&watch, &order->limits);
    return watch.report;
}

// The words go in one block with their pointers, which the caller frees.
static bool receive_words(Order *order, size_t size)
{
    order->words = calloc(size + 1, sizeof(char *) + 1);
    if (order->words == NULL)
        return false;
    char *word = (char *)(order->words + size + 1), *end = word + size;
    if (recv(GRADER, word, size, MSG_WAITALL) != (ssize_t)size)
        return false;
    order->environment = order->words + 1;
    for (char **next = order->words; word < end; word += strlen(word) + 1, next++) {
        if (order->program == NULL && strcmp(word, "--") == 0)
            order->program = next + 1;
        else
            *next = word;
    }
    return order->words[0] != NULL && order->program != NULL && order->program[0] != NULL;
}

static bool receive(Order *order)
{
    WardenOrder head;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof order->streams)];
    struct msghdr message = {.msg_iov = &(struct iovec){&head, sizeof head},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    if (recvmsg(GRADER, &message, MSG_WAITALL) != sizeof head)
        return false;
    const struct cmsghdr *streams = CMSG_FIRSTHDR(&message);
    if (streams == NULL || streams->cmsg_len != CMSG_LEN(sizeof order->streams))
        return false;
    memcpy(order->streams, CMSG_DATA(streams), sizeof order->streams);
    order->limits = head.limits;
    return receive_words(order, head.size);
}

int main(void)
{
    struct stat grader;
    if (fstat(GRADER, &grader) != 0 || !S_ISSOCK(grader.st_mode)) {
        fputs("The warden runs programs for build/grader, and is not used by hand.\n", stderr);
        return EXIT_FAILURE;
    }
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTOR_LIMIT; descriptor++)
        close(descriptor);
    // The pipe takes descriptor 3, so that no stream arrives in the place of another.
    if (!make_private_pipe(wake_pipe, O_NONBLOCK)) {
        perror("cannot make a pipe");
        return EXIT_FAILURE;
    }
    platform_become_warden();
    const int signals[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    // As a sandbox's first process it is deaf to the signals that it does not handle, and so
    // the program cannot stop it.
    size_t handled = getpid() == 1 ? 1 : sizeof signals / sizeof *signals;
    for (size_t i = 0; i < handled; i++)
        sigaction(signals[i], &action, NULL);

    for (bool goes_on = true; goes_on;) {
        Order order = {0};
        goes_on = receive(&order);
        WardenReport report = goes_on ? carry_out(&order) : (WardenReport){0};
        goes_on = goes_on && !told_to_stop && write(GRADER, &report, sizeof report) > 0;
        free(order.words);
    }
    return EXIT_SUCCESS;
}
