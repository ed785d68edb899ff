/**
 * @file
 * The assertions that the tests of every unit make of a checker and of a reader.
 */
#ifndef TESTS_EXPECT_H
#define TESTS_EXPECT_H

#include "given/input.h"
#include "unit/problem.h"

/**
 * Fails the test unless the checker gives @p due, with @p phrase in its message. It also
 * draws the output for each purpose, which must not crash.
 */
void expect_verdict(const Problem *problem, const char *input, const char *output, Verdict due,
                    const char *phrase);

/** Fails the test unless the failure's picture, as text, has @p part just @p times times. */
void expect_in_picture(const Problem *problem, const char *input, const char *output,
                       const char *part, int times);

/** Fails the test if a reader accepted @p text, or blames another line or cause. */
void expect_refusal(const char *text, bool was_read, const InputError *error, long line,
                    const char *phrase);

#endif
