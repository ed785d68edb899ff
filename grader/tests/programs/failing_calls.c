// A library to preload. It makes one call fail, of all the writes and process starts in the
// processes that share the file FAIL_COUNTER: the one numbered FAIL_AT.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static atomic_int *counter;
static long failing;

__attribute__((constructor)) static void open_counter(void)
{
    const char *path = getenv("FAIL_COUNTER"), *number = getenv("FAIL_AT");
    int file = path != NULL && number != NULL ? open(path, O_RDWR) : -1;
    if (file < 0)
        abort();
    failing = strtol(number, NULL, 10);
    counter = mmap(NULL, sizeof *counter, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
}

static bool fails(int cause)
{
    if (++*counter != failing)
        return false;
    errno = cause;
    return true;
}

#define REAL(name) (__extension__(__typeof__(&(name))) dlsym(RTLD_NEXT, #name))

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
ssize_t write(int file, const void *bytes, size_t count)
{
    // The warden wakes itself with one zero, which a full pipe may lose anyway.
    return count > 1 && fails(ENOSPC) ? -1 : REAL(write)(file, bytes, count);
}

ssize_t sendmsg(int socket, const struct msghdr *message, int flags)
{
    return fails(ENOBUFS) ? -1 : REAL(sendmsg)(socket, message, flags);
}

int rename(const char *from, const char *to)
{
    return fails(ENOSPC) ? -1 : REAL(rename)(from, to);
}

int mkdir(const char *path, mode_t mode)
{
    return fails(ENOSPC) ? -1 : REAL(mkdir)(path, mode);
}

pid_t fork(void)
{
    return fails(EAGAIN) ? -1 : REAL(fork)();
}

int posix_spawnp(pid_t *child, const char *file, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, char *const *words, char *const *settings)
{
    return fails(EAGAIN)
               ? EAGAIN
               : REAL(posix_spawnp)(child, file, actions, attributes, words, settings);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
