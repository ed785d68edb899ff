#include "base/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    OUTPUT_LIMIT = 256 * 1024 * 1024
};

// POSIX cannot make a pipe close-on-exec in one step, so no thread spawns while one is made.
static pthread_mutex_t spawn_lock = PTHREAD_MUTEX_INITIALIZER;

// Moves a descriptor clear of those that a child's streams are about to take.
static int set_aside(int descriptor)
{
    int moved = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (moved < 0)
        fatal("cannot open a stream for a program: %s", strerror(errno));
    close(descriptor);
    return moved;
}

void spawn_make_pipe(int *reader, int *writer, bool both_ways)
{
    int ends[2] = {-1, -1};
    pthread_mutex_lock(&spawn_lock);
    if ((both_ways ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0)
        fatal("cannot make a pipe: %s", strerror(errno));
    *reader = set_aside(ends[0]);
    *writer = set_aside(ends[1]);
    pthread_mutex_unlock(&spawn_lock);
}

// A file rather than a pipe: programs may seek in it, map it or never read it.
int spawn_open_input(const char *folder, const char *input)
{
    if (input == NULL)
        return set_aside(open("/dev/null", O_RDONLY | O_CLOEXEC));
    static atomic_uint serial;
    char *path = format("%s/input-%ld-%u", folder, (long)getpid(), serial++);
    int writer = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0444);
    ssize_t count = 0;
    while (writer >= 0 && *input != '\0' && (count = write(writer, input, strlen(input))) > 0)
        input += count;
    if (writer < 0 || count < 0 || close(writer) != 0)
        fatal("cannot write %s: %s", path, strerror(errno));
    int reader = set_aside(open(path, O_RDONLY | O_CLOEXEC));
    unlink(path);
    free(path);
    return reader;
}

pid_t spawn_start(const List *arguments, const int *streams, bool own_group)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i <= STDERR_FILENO; i++)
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
    pthread_mutex_lock(&spawn_lock);
    int failure = posix_spawnp(&child, words[0], &actions, &attributes, words, environ);
    pthread_mutex_unlock(&spawn_lock);
    if (failure != 0)
        fatal("cannot start %s: %s", words[0], strerror(failure));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return child;
}

int spawn_wait(pid_t child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

int spawn_run(const List *arguments, const char *input, Text *output)
{
    int theirs[] = {-1, -1, -1}, reader = -1;
    if (input != NULL) {
        const char *folder = getenv("TMPDIR");
        theirs[STDIN_FILENO] =
            spawn_open_input(folder != NULL ? folder : "/tmp", input[0] != '\0' ? input : NULL);
    }
    if (output != NULL)
        spawn_make_pipe(&reader, &theirs[STDOUT_FILENO], false);
    pid_t child = spawn_start(arguments, theirs, false);
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        if (theirs[i] >= 0)
            close(theirs[i]);
    if (output != NULL) {
        text_add(output, "");
        char chunk[1 << 16];
        ssize_t count;
        while (output->length < OUTPUT_LIMIT && (count = read(reader, chunk, sizeof chunk)) > 0)
            text_add_bytes(output, chunk, (size_t)count);
        close(reader);
    }
    return spawn_wait(child);
}
