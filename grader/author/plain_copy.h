/**
 * @file
 * Plain stages in copies of the course that have no solutions.
 */
#ifndef AUTHOR_PLAIN_COPY_H
#define AUTHOR_PLAIN_COPY_H

#include "engine/course/course.h"

/**
 * Gives the copy in @p folder the stage's lesson, which holds its title, and its tests with all
 * their answers, in place of whatever its folder of tests holds. What looks like an oversight
 * of the instructor's gets a warning on standard error.
 */
void plain_stage_copy(const Course *course, const Stage *stage, const char *folder);

#endif
