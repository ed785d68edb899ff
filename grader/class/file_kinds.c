// What a file's name says about it. `make submit` links this without the rest of student.h.
#include "class/student.h"

#include <string.h>
#include <strings.h>

const char *archive_suffix(const char *name)
{
    // The last two cannot be read. They are here so that their owner is told so.
    static const char *const suffixes[] = {".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst",
                                           ".tgz",    ".tbz2",    ".txz",    ".tar",
                                           ".zip",    ".rar",     ".7z"};
    size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        size_t size = strlen(suffixes[i]);
        if (length > size && strcasecmp(name + length - size, suffixes[i]) == 0)
            return name + length - size;
    }
    return NULL;
}

bool is_litter(const char *name)
{
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0 || strcmp(name, "Thumbs.db") == 0 ||
           strcmp(name, "desktop.ini") == 0;
}
