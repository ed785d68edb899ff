#include "class/disk_state.h"

#include "base/files.h"
#include "base/text.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

enum {
    // A folder of submissions may be a link, and so may each submission. Deeper ones are not read.
    DEEPEST_LINK = 1,
    COARSEST_CLOCK_SECONDS = 2
};

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static void add_state(Digest *digest, const char *path, int depth)
{
    struct stat status;
    if ((depth <= DEEPEST_LINK ? stat : lstat)(path, &status) != 0)
        return;
    if (!S_ISDIR(status.st_mode)) {
        // The time of the last change is the system's own: unpacking a file cannot set it.
        int64_t state[] = {(int64_t)status.st_ino, status.st_size, status.st_mtime,
                           status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
        // Where times are whole seconds, a file that is this new may change again unseen.
        if (status.st_ctim.tv_nsec == 0 &&
            labs((long)(time(NULL) - status.st_ctime)) <= COARSEST_CLOCK_SECONDS) {
            struct timespec now;
            clock_gettime(CLOCK_REALTIME, &now);
            state[0] += now.tv_nsec + 1;
        }
        digest_add(digest, state, sizeof state);
        return;
    }
    List names = folder_list(path);
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] == '.')
            continue;
        char *inner = format("%s/%s", path, names.items[i]);
        digest_add_text(digest, names.items[i]);
        add_state(digest, inner, depth + 1);
        free(inner);
    }
    digest_add(digest, &status.st_mode, sizeof status.st_mode);
    list_free(&names);
}

void digest_add_disk_state(Digest *digest, const char *path)
{
    if (path != NULL)
        add_state(digest, path, 0);
    digest_add_text(digest, NULL);
}
