/**
 * @file
 * The problem "cover-count": a DLX file in, the number of its covers out.
 */
#ifndef COVER_COUNT_PROBLEM_H
#define COVER_COUNT_PROBLEM_H

#include "cover/count/word.h"
#include "unit/problem.h"

/** The problem of stages cover/2, cover/3 and cover/7. Its recipes are in recipes.h. */
extern const Problem cover_count;

/** Problem::propose for #cover_count. Size is the number of items plus that of entries. */
void cover_count_propose(const char *input, List *smaller);

/** Problem::vary for #cover_count: about the same work, with a count of its own. */
Case cover_count_vary(const Case *model, Random *random);

/** The right @p count for @p test. Gives AC, or #VERDICT_BAD_INPUT with the cause. */
Judgement cover_count_due(const Case *test, uint64_t *count);

#endif
