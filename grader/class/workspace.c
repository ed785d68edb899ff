#include "class/workspace.h"

#include "base/files.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The bytes of the lock file. All who run programs share the room. One who wants it alone
// first shuts the door, so that those who step out cannot come straight back in.
enum {
    DOOR,
    ROOM,
    FIRST_FOLDER
};

bool is_open_to_all(const char *folder)
{
    struct stat status;
    if (stat(folder, &status) != 0 || (status.st_mode & S_IXOTH) == 0)
        return false;
    char *parent = path_folder(folder);
    bool is_open = strcmp(parent, folder) == 0 || is_open_to_all(parent);
    free(parent);
    return is_open;
}

static char *make_base(void)
{
    const char *wanted = getenv("TMPDIR");
    char *parent = wanted != NULL ? realpath(wanted, NULL) : NULL;
    if (parent == NULL || (geteuid() == 0 && !is_open_to_all(parent))) {
        free(parent);
        parent = realpath("/tmp", NULL);
    }
    char *base = format("%s/grader-class-%ld", parent != NULL ? parent : "", (long)geteuid());
    free(parent);
    struct stat status;
    if (mkdir(base, S_IRWXU) != 0 && errno != EEXIST)
        fatal("cannot make %s: %s. Set TMPDIR to another folder.", base, strerror(errno));
    if (lstat(base, &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid() ||
        (status.st_mode & (S_IWGRP | S_IWOTH)) != 0)
        fatal("%s is not yours alone. Remove it, or set TMPDIR to another folder.", base);
    if (geteuid() == 0 && chown(base, 0, UNPRIVILEGED_ID) == 0)
        chmod(base, S_IRWXU | S_IXGRP);
    return base;
}

static int open_locks(const char *base)
{
    char *path = format("%s/locks", base);
    int locks = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (locks < 0)
        fatal("cannot open %s: %s", path, strerror(errno));
    free(path);
    return locks;
}

static bool lock(int locks, int command, short type, long byte)
{
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    while (fcntl(locks, command, &range) != 0) {
        if (command == F_SETLK && (errno == EAGAIN || errno == EACCES))
            return false;
        if (errno != EINTR)
            fatal("cannot lock the scratch folder: %s", strerror(errno));
    }
    return true;
}

Workspace workspace_claim(void)
{
    char *base = make_base();
    Workspace workspace = {.locks = open_locks(base)};
    long number = FIRST_FOLDER;
    while (!lock(workspace.locks, F_SETLK, F_WRLCK, number))
        number++;
    workspace.folder = format("%s/%ld", base, number);
    tree_remove(workspace.folder);
    folder_make(workspace.folder);
    free(base);
    return workspace;
}

static void enter_room(const Workspace *workspace, short type)
{
    lock(workspace->locks, F_SETLK, F_UNLCK, ROOM);
    lock(workspace->locks, F_SETLKW, F_WRLCK, DOOR);
    lock(workspace->locks, F_SETLKW, type, ROOM);
    lock(workspace->locks, F_SETLK, F_UNLCK, DOOR);
}

void workspace_give_way(const Workspace *workspace)
{
    if (!workspace->is_alone)
        enter_room(workspace, F_RDLCK);
}

void workspace_be_alone(Workspace *workspace, bool alone)
{
    enter_room(workspace, alone ? F_WRLCK : F_RDLCK);
    workspace->is_alone = alone;
}

void workspace_release(Workspace *workspace)
{
    tree_remove(workspace->folder);
    free(workspace->folder);
    close(workspace->locks);
}

void workspace_sweep(void)
{
    char *base = make_base();
    int locks = open_locks(base);
    List names = folder_list(base);
    for (size_t i = 0; i < names.count; i++) {
        long number = strtol(names.items[i], NULL, 10);
        if (number < FIRST_FOLDER || !lock(locks, F_SETLK, F_WRLCK, number))
            continue;
        char *folder = format("%s/%ld", base, number);
        tree_remove(folder);
        free(folder);
    }
    list_free(&names);
    close(locks);
    free(base);
}
