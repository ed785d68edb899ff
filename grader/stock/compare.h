/**
 * @file
 * Problems that belong to no unit. Each compares the output with Case::answer, and says where
 * they first differ.
 */
#ifndef STOCK_COMPARE_H
#define STOCK_COMPARE_H

#include "unit/problem.h"

/** What stock_comparison() takes, for messages. */
#define STOCK_COMPARISONS "tokens, exact or a tolerance below 1 such as 1e-6"

/** "tokens": the same words in the same order and case, with any spaces between them. */
extern const Problem stock_tokens;

/** "exact": the same bytes. An answer that lacks its final line break may be given one. */
extern const Problem stock_exact;

/** "tolerance": as tokens, but a number may be off by Case::tolerance, absolute or relative. */
extern const Problem stock_tolerance;

/**
 * The problem that "tokens", "exact" or a tolerance such as "1e-6" means, or null. The
 * tolerance, or 0, goes to @p tolerance.
 */
const Problem *stock_comparison(const char *name, double *tolerance);

#endif
