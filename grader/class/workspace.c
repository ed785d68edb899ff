#include "class/workspace.h"

#include "base/files.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

// Byte n of the lock file stands for folder n.
static bool try_lock(int locks, long byte)
{
    struct flock range = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    if (fcntl(locks, F_SETLK, &range) == 0)
        return true;
    if (errno != EAGAIN && errno != EACCES)
        fatal("cannot lock the scratch folder: %s", strerror(errno));
    return false;
}

Workspace workspace_claim(void)
{
    char *base = make_base();
    Workspace workspace = {.locks = open_locks(base)};
    long number = 1;
    while (!try_lock(workspace.locks, number))
        number++;
    workspace.folder = format("%s/%ld", base, number);
    tree_remove(workspace.folder);
    folder_make(workspace.folder);
    free(base);
    return workspace;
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
        if (number < 1 || !try_lock(locks, number))
            continue;
        char *folder = format("%s/%ld", base, number);
        tree_remove(folder);
        free(folder);
    }
    list_free(&names);
    close(locks);
    free(base);
}
