#include "engine/run/scratch.h"

#include "base/files.h"
#include "engine/run/process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PREFIX "work-"

static void sweep(const char *parent)
{
    List names = folder_list(parent);
    for (size_t i = 0; i < names.count; i++) {
        if (!starts_with(names.items[i], PREFIX))
            continue;
        long owner = strtol(names.items[i] + strlen(PREFIX), NULL, 10);
        if (owner > 0 && kill((pid_t)owner, 0) != 0 && errno == ESRCH)
            scratch_remove(format("%s/%s", parent, names.items[i]));
    }
    list_free(&names);
}

char *scratch_make(const char *parent)
{
    sweep(parent);
    char *prefix = format(PREFIX "%ld-", (long)getpid());
    char *path = folder_make_unique(parent, prefix);
    char *run = format("%s/run", path);
    folder_make(run);
    free(run);
    free(prefix);
    return path;
}

void scratch_remove(char *path)
{
    process_release(path);
    tree_remove(path);
    free(path);
}
