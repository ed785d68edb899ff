#include "base/fatal.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*fatal_hook)(const char *message);

void fatal_set_hook(void (*hook)(const char *message))
{
    fatal_hook = hook;
}

void fatal(const char *pattern, ...)
{
    char message[2048]; // Not allocated: the fault may be a lack of memory.
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(message, sizeof message, pattern, arguments);
    va_end(arguments);

    fprintf(stderr, "grader: %s\n", message);
    void (*hook)(const char *) = fatal_hook;
    fatal_hook = NULL;
    if (hook != NULL)
        hook(message);
    exit(EXIT_FAULT);
}

void *must_alloc(size_t count, size_t size)
{
    void *block = calloc(count > 0 ? count : 1, size);
    if (block == NULL)
        fatal("out of memory");
    return block;
}

void *must_resize(void *block, size_t count, size_t size)
{
    void *resized = count < SIZE_MAX / size ? realloc(block, count * size + 1) : NULL;
    if (resized == NULL)
        fatal("out of memory");
    return resized;
}

char *must_copy(const char *string)
{
    size_t size = strlen(string) + 1;
    return memcpy(must_alloc(size, 1), string, size);
}
