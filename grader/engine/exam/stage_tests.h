/**
 * @file
 * Any stage's judge tests, ready to judge with. A plain stage's missing answers are what its
 * solution prints now: they are stored only in the cache, under all that they depend on.
 */
#ifndef ENGINE_STAGE_TESTS_H
#define ENGINE_STAGE_TESTS_H

#include "engine/course/cases.h"

/** The stage's public tests. @p compiler may be null. A fault of theirs is fatal. */
JudgeTests stage_tests(const Course *course, const Stage *stage, const char *compiler);

/** Gives a plain stage's @p tests the answers that they lack. A failing solution is fatal. */
void stage_tests_answer(const Course *course, const Stage *stage, const char *compiler,
                        JudgeTests *tests);

/** Adds what changes whenever stage_tests() does. */
void digest_add_stage_tests(Digest *digest, const Course *course, const Stage *stage,
                            const char *compiler);

#endif
