#include "class/stamp.h"

#include "base/files.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char *stamp_path(const char *path)
{
    char *folder = path_folder(path), *stamp = format("%s/.%s.stamp", folder, path_name(path));
    free(folder);
    return stamp;
}

// Null if there is no such file.
static char *stamp_text(const char *path, Digest inputs)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return NULL;
    char *hex = digest_hex(inputs);
    char *text = format("format 1 %s %lld %lld\n", hex, (long long)status.st_size,
                        (long long)status.st_mtime);
    free(hex);
    return text;
}

bool stamp_is_current(const char *path, Digest inputs)
{
    char *stamp = stamp_path(path), *old = file_read(stamp, NULL);
    char *text = stamp_text(path, inputs);
    bool is_current = old != NULL && text != NULL && strcmp(old, text) == 0;
    free(text);
    free(old);
    free(stamp);
    return is_current;
}

void stamp_record(const char *path, Digest inputs)
{
    char *stamp = stamp_path(path), *text = stamp_text(path, inputs);
    if (text != NULL)
        file_write_text(stamp, text);
    free(text);
    free(stamp);
}
