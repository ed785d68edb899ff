#include "cover/count/word.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

bool cover_count_next(const char **rest, uint64_t *count)
{
    const char *word = *rest + strspn(*rest, blanks);
    size_t length = strcspn(word, blanks);
    errno = 0;
    *count = strtoull(word, NULL, 10);
    if (length == 0 || strspn(word, "0123456789") != length || errno != 0)
        return false;
    *rest = word + length;
    return true;
}

bool cover_count_read(const char *text, uint64_t *count)
{
    return cover_count_next(&text, count) && text[strspn(text, blanks)] == '\0';
}
