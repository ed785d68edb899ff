/**
 * @file
 * When each student handed in, and what that costs. Times come only from the file that the
 * syllabus names: a student can set any date inside a submission.
 */
#ifndef CLASS_TERM_TIMES_H
#define CLASS_TERM_TIMES_H

#include "class/term/people.h"
#include "class/term/syllabus.h"

/**
 * Sets each row's lateness, and notes the times that are unknown. @p deadlines has each row's
 * own deadline, or `{0}` for the assignment's. A time that cannot be read is fatal.
 */
void times_apply(const People *people, const Homework *homework, const Moment *deadlines);

#endif
