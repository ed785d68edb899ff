/**
 * @file
 * Copies of the course for other people. Each has untouched skeletons, whatever has been done
 * to the exercises here.
 */
#ifndef AUTHOR_COPY_H
#define AUTHOR_COPY_H

#include "engine/course/course.h"

/** Who a copy is for. */
typedef enum {
    COPY_FOR_STUDENTS,   /**< Lessons, exercises and the grader; no answers. */
    COPY_FOR_AUTOGRADER, /**< The same without the documents, and with class grading. */
    COPY_WHOLE           /**< Everything that is source. */
} Audience;

/** Writes a copy with the @p selection of stages, and those they use, into an empty folder. */
void course_copy(const Course *course, Selection selection, Audience audience,
                 const char *folder);

/** A sentence on the first answer that the copy in @p folder gives away, or null. Free it. */
char *find_leak(const Course *course, const char *folder);

#endif
