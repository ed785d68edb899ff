/**
 * @file
 * What `make export` tells the autograder: the stages to grade, and the tests that replace the
 * public ones. Tests are drawn at export, so neither the seed nor a solution goes along.
 */
#ifndef CLASS_GRADESCOPE_BRIEF_H
#define CLASS_GRADESCOPE_BRIEF_H

#include "class/private_tests.h"

/** Writes the brief into the autograder's @p copy of the course. Warns of weak seeded tests. */
void brief_write(const Course *course, Selection graded, const PrivateTests *source,
                 const char *copy);

/** The ids of the stages to grade, parted by commas. The caller frees them. */
char *brief_stages(const Course *course);

/** Replaces @p tests by the brief's tests of the stage, if it has any. */
void brief_choose_tests(const Course *course, const Stage *stage, JudgeTests *tests);

#endif
