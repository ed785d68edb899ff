/**
 * @file
 * Ready-made: memory, and an end with a message for a program that cannot go on.
 */
#ifndef TURTLE_SUPPORT_H
#define TURTLE_SUPPORT_H

#include <stddef.h>

/** Ends the program, with what printf would print as an error on standard error. */
_Noreturn void turtle_stop(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

/** Zeroed room for @p count elements of @p size bytes, to be freed. Never null. */
void *turtle_allocate(size_t count, size_t size);

/** @p block, which may be null, with room for @p count elements. New ones are not set. */
void *turtle_resize(void *block, size_t count, size_t size);

#endif
