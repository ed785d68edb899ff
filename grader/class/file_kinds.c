// What a file's name says about it. `make submit` links this without the rest of student.h.
#include "class/student.h"

#include "base/text.h"

#include <ctype.h>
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

// In a shape, 9 stands for a digit and x for a hexadecimal one.
static bool has_shape(const char *text, const char *shape)
{
    for (; *shape != '\0'; text++, shape++)
        if (*shape == '9'   ? !isdigit((unsigned char)*text)
            : *shape == 'x' ? !isxdigit((unsigned char)*text)
                            : *text != *shape)
            return false;
    return true;
}

char *without_copy_mark(const char *name)
{
    static const char *const marks[] = {
        "-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx", "-9", "-99", " (9)", " (99)", "(9)", "(99)"};
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; i < COUNT_OF(marks) && extension != NULL; i++) {
        long kept = (extension - name) - (long)strlen(marks[i]);
        if (kept > 0 && has_shape(name + kept, marks[i]))
            return format("%.*s%s", (int)kept, name, extension);
    }
    return NULL;
}
