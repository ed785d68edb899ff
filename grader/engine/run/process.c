#include "engine/run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    STREAM_COUNT = REPORT_DESCRIPTOR + 1,
    // Of standard error, the start holds a compiler's first complaint and the end a crash.
    ERRORS_KEPT = 64 * 1024,
    CHANNEL_LIMIT = 16 * 1024,
    FREE_OUTPUT_LIMIT = 256 * 1024 * 1024
};

// POSIX cannot make a pipe close-on-exec in one step, so no thread spawns while one is made.
static pthread_mutex_t spawn_lock = PTHREAD_MUTEX_INITIALIZER;

// Moves a descriptor clear of those that a child's streams are about to take.
static int set_aside(int descriptor)
{
    int moved = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, STREAM_COUNT);
    if (moved < 0)
        fatal("cannot open a stream for a program: %s", strerror(errno));
    close(descriptor);
    return moved;
}

static void make_pipe(int *reader, int *writer)
{
    int ends[2] = {-1, -1};
    if (pipe(ends) != 0)
        fatal("cannot make a pipe: %s", strerror(errno));
    *reader = set_aside(ends[0]);
    *writer = set_aside(ends[1]);
}

// A nameless file rather than a pipe: programs may seek in it, map it or never read it.
static int open_input(const char *folder, const char *input)
{
    if (input == NULL)
        return set_aside(open("/dev/null", O_RDONLY | O_CLOEXEC));
    static atomic_uint serial;
    char *path = format("%s/input-%ld-%u", folder, (long)getpid(), serial++);
    int writer = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0444);
    if (writer < 0 || write(writer, input, strlen(input)) != (ssize_t)strlen(input))
        fatal("cannot write %s: %s", path, strerror(errno));
    close(writer);
    int reader = set_aside(open(path, O_RDONLY | O_CLOEXEC));
    unlink(path);
    free(path);
    return reader;
}

// Starts a program on the given streams, and closes them here. A stream of -1 is inherited.
static pid_t spawn(const List *arguments, const int *streams, int count, bool own_group)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < count; i++)
        if (streams[i] >= 0)
            posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSIGMASK | (own_group ? POSIX_SPAWN_SETPGROUP : 0));
    pid_t child = -1;
    char **words = arguments->items;
    int failure = posix_spawnp(&child, words[0], &actions, &attributes, words, environ);
    if (failure != 0)
        fatal("cannot start %s: %s", words[0], strerror(failure));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int i = 0; i < count; i++)
        if (streams[i] >= 0)
            close(streams[i]);
    return child;
}

static int wait_for(pid_t child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static List warden_line(const Launcher *launcher, const Command *command)
{
    List line = {0};
    if (launcher->jail != NULL)
        launcher->jail->enter(launcher->jail, command, &line);
    else
        list_add(&line, launcher->warden);
    const Limits *limits = &command->limits;
    list_addf(&line, "%ld", limits->time_ms);
    list_addf(&line, "%ld", limits->memory_mb);
    list_addf(&line, "%ld", command->stack_mb > 0 ? command->stack_mb : limits->memory_mb);
    list_addf(&line, "%ld", limits->output_mb);
    list_addf(&line, "%s/%s", command->scratch, command->folder);

    // Messages are parsed, so they must be English. Toolchains need the rest to be found.
    list_add(&line, "LC_ALL=C");
    static const char *const inherited[] = {"PATH", "HOME", "LD_LIBRARY_PATH", "SDKROOT",
                                            "DEVELOPER_DIR"};
    for (size_t i = 0; i < (launcher->jail != NULL ? 1 : COUNT_OF(inherited)); i++) {
        const char *value = getenv(inherited[i]);
        if (value != NULL)
            list_addf(&line, "%s=%s", inherited[i], value);
    }
    if (command->environment != NULL)
        list_extend(&line, command->environment);
    list_add(&line, "--");
    list_extend(&line, command->arguments);
    return line;
}

static void drop_middle(Text *errors)
{
    size_t kept = ERRORS_KEPT;
    if (errors->length <= 4 * kept)
        return;
    memmove(errors->data + kept, errors->data + errors->length - kept, kept + 1);
    errors->length = 2 * kept;
}

// Reads the warden's streams until its report has come and they have run dry.
static void collect(struct pollfd *streams, Text *const *texts, size_t output_limit)
{
    const size_t limits[STREAM_COUNT] = {0, output_limit, (size_t)-1, CHANNEL_LIMIT, 1024};
    char chunk[1 << 16];
    for (;;) {
        bool reported = streams[REPORT_DESCRIPTOR].fd < 0 ||
                        texts[REPORT_DESCRIPTOR]->length >= sizeof(WardenReport);
        int ready = poll(streams, STREAM_COUNT, reported ? 0 : -1);
        if (ready == 0)
            return;
        for (int i = STDOUT_FILENO; i < STREAM_COUNT && ready > 0; i++) {
            if (streams[i].revents == 0)
                continue;
            ssize_t count = read(streams[i].fd, chunk, sizeof chunk);
            if (count > 0)
                text_add_bytes(texts[i], chunk, (size_t)count);
            // Closing a flooded pipe ends the writer, by SIGPIPE.
            if (count <= 0 || texts[i]->length > limits[i]) {
                close(streams[i].fd);
                streams[i].fd = -1;
            }
        }
        drop_middle(texts[STDERR_FILENO]);
    }
}

Outcome process_run(const Launcher *launcher, const Command *command)
{
    List line = warden_line(launcher, command);
    int theirs[STREAM_COUNT] = {open_input(command->scratch, command->input)};
    struct pollfd ours[STREAM_COUNT] = {{.fd = -1}};
    pthread_mutex_lock(&spawn_lock);
    for (int i = STDOUT_FILENO; i < STREAM_COUNT; i++) {
        ours[i].events = POLLIN;
        make_pipe(&ours[i].fd, &theirs[i]);
        // So that a program in a jail, under another user, can open /dev/stdout.
        if (i <= STDERR_FILENO)
            fchmod(theirs[i], 0666);
    }
    // In a group of its own, the warden survives whatever kills ours, and cleans up.
    pid_t warden = spawn(&line, theirs, STREAM_COUNT, true);
    pthread_mutex_unlock(&spawn_lock);

    Outcome outcome = {0};
    Text report = {0};
    Text *const texts[] = {NULL, &outcome.output, &outcome.errors, &outcome.channel, &report};
    for (int i = STDOUT_FILENO; i < STREAM_COUNT; i++)
        text_add(texts[i], "");
    size_t output_limit = (size_t)command->limits.output_mb << 20;
    collect(ours, texts, output_limit);
    for (int i = STDOUT_FILENO; i < STREAM_COUNT; i++)
        if (ours[i].fd >= 0)
            close(ours[i].fd);
    int status = wait_for(warden);

    if (report.length != sizeof outcome.report)
        fatal("the warden ended with status %d and no report: %s", status,
              printable(outcome.errors.data, outcome.errors.length, 400));
    memcpy(&outcome.report, report.data, sizeof outcome.report);
    if (outcome.report.ending == END_UNSTARTED)
        fatal("cannot start %s: %s", command->arguments->items[0],
              strerror(outcome.report.code));
    if (outcome.output.length > output_limit)
        outcome.report.ending = END_OUTPUT;
    // Standard error is searched as a string, and a stray zero must not hide what follows.
    for (size_t i = 0; i < outcome.errors.length; i++)
        if (outcome.errors.data[i] == '\0')
            outcome.errors.data[i] = ' ';
    free(report.data);
    list_free(&line);
    return outcome;
}

bool outcome_succeeded(const Outcome *outcome)
{
    return outcome->report.ending == END_EXITED && outcome->report.code == 0;
}

void outcome_free(Outcome *outcome)
{
    free(outcome->output.data);
    free(outcome->errors.data);
    free(outcome->channel.data);
}

int process_run_free(const List *arguments, const char *input, Text *output)
{
    int theirs[] = {-1, -1}, reader = -1;
    if (input != NULL) {
        const char *folder = getenv("TMPDIR");
        theirs[STDIN_FILENO] = open_input(folder != NULL ? folder : "/tmp", input);
    }
    pthread_mutex_lock(&spawn_lock);
    if (output != NULL)
        make_pipe(&reader, &theirs[STDOUT_FILENO]);
    pid_t child = spawn(arguments, theirs, COUNT_OF(theirs), false);
    pthread_mutex_unlock(&spawn_lock);
    if (output != NULL) {
        text_add(output, "");
        char chunk[1 << 16];
        ssize_t count;
        while (output->length < FREE_OUTPUT_LIMIT &&
               (count = read(reader, chunk, sizeof chunk)) > 0)
            text_add_bytes(output, chunk, (size_t)count);
        close(reader);
    }
    return wait_for(child);
}
