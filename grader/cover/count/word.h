/**
 * @file
 * Reading a count of covers. It may need all 64 bits, which no other number in the course does.
 */
#ifndef COVER_COUNT_WORD_H
#define COVER_COUNT_WORD_H

#include <stdbool.h>
#include <stdint.h>

/** Whether the next word is a @p count. If so, @p rest moves past it. */
bool cover_count_next(const char **rest, uint64_t *count);

/** Whether @p text is one @p count among blanks. */
bool cover_count_read(const char *text, uint64_t *count);

#endif
