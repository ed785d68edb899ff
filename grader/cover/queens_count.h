/**
 * @file
 * The count that opens an answer about queens or about a floor.
 */
#ifndef COVER_QUEENS_COUNT_H
#define COVER_QUEENS_COUNT_H

#include "cover/count_problem.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/** Reads the first word of @p text into @p count, and returns what follows; null if no count. */
static inline const char *cover_count_prefix(const char *text, uint64_t *count)
{
    text += strspn(text, " \t\r\n");
    size_t length = strcspn(text, " \t\r\n");
    char *word = format("%.*s", (int)length, text);
    bool is_count = cover_count_read(word, count);
    free(word);
    return is_count ? text + length : NULL;
}

#endif
