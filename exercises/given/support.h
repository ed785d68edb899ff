/**
 * @file
 * Ready-made: memory, and an end with a message for a program that cannot go on.
 */
#ifndef GIVEN_SUPPORT_H
#define GIVEN_SUPPORT_H

#include <stddef.h>

/**
 * Ends the program, with what printf would print as an error on standard error. The message
 * begins with the @p file and the @p line at fault, unless the file is null.
 */
_Noreturn void given_stop_at(const char *file, int line, const char *pattern, ...)
    __attribute__((format(printf, 3, 4)));

/** given_stop_at() where no line is known to be at fault. */
#define given_stop(...) given_stop_at(NULL, 0, __VA_ARGS__)

/** Zeroed room for @p count elements of @p size bytes, to be freed. Never null. */
void *given_allocate(size_t count, size_t size);

/** @p block, which may be null, with room for @p count elements. New ones are not set. */
void *given_resize(void *block, size_t count, size_t size);

#endif
