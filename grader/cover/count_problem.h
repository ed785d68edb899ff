/**
 * @file
 * The problem "cover-count": a DLX file in, the number of its covers out.
 */
#ifndef COVER_COUNT_PROBLEM_H
#define COVER_COUNT_PROBLEM_H

#include "unit/problem.h"

#include <stdint.h>

/** The problem of stages cover/2, cover/3 and cover/7. Its recipes are in count_recipes.h. */
extern const Problem cover_count;

/** Whether @p text is one whole number of 64 bits among blanks; if so it goes to @p count. */
bool cover_count_read(const char *text, uint64_t *count);

/** Problem::propose for #cover_count. Size is the number of items plus that of entries. */
void cover_count_propose(const char *input, List *smaller);

#endif
