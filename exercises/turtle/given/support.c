#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void turtle_stop(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("error: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void *turtle_allocate(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL)
        turtle_stop("out of memory");
    return block;
}

void *turtle_resize(void *block, size_t count, size_t size)
{
    void *resized = realloc(block, (count > 0 ? count : 1) * size);
    if (resized == NULL)
        turtle_stop("out of memory");
    return resized;
}
