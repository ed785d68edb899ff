#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void given_stop_at(const char *file, int line, const char *pattern, ...)
{
    if (file != NULL)
        fprintf(stderr, "%s:%d: ", file, line);
    va_list arguments;
    va_start(arguments, pattern);
    fputs("error: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void *given_allocate(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL)
        given_stop("out of memory");
    return block;
}

void *given_resize(void *block, size_t count, size_t size)
{
    void *resized = realloc(block, (count > 0 ? count : 1) * size);
    if (resized == NULL)
        given_stop("out of memory");
    return resized;
}
