/**
 * @file
 * Giving up: the way out when the grader cannot do its job, and allocation that takes it.
 */
#ifndef BASE_FATAL_H
#define BASE_FATAL_H

#include <stddef.h>

/** Has the compiler check a printf-like function's arguments. */
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

/** The number of elements in an array. */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum {
    /** Exit status that means "the grader could not do its job", never "the student failed". */
    EXIT_FAULT = 2
};

/** Prints the message on standard error, calls the hook, and exits with #EXIT_FAULT. */
_Noreturn void fatal(const char *pattern, ...) PRINTF_LIKE(1, 2);

/** Has fatal() also pass its message to @p hook, so that a report can carry the error. */
void fatal_set_hook(void (*hook)(const char *message));

/** Zeroed room for @p count elements of @p size bytes. Never null. */
void *must_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

/** Resizes @p block to @p count elements of @p size bytes; new room is not zeroed. */
void *must_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));

/** A copy of @p string, which the caller frees. */
char *must_copy(const char *string) __attribute__((returns_nonnull));

#endif
