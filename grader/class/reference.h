/**
 * @file
 * What a stage's reference solution prints, kept in `build/cache/reference/`.
 */
#ifndef CLASS_REFERENCE_H
#define CLASS_REFERENCE_H

#include "engine/course/course.h"

/**
 * The output for @p input of the solution that @p compiler builds. The caller frees it.
 * A solution that does not build, or does not end well, is fatal. Thread-safe.
 */
char *reference_output(const Course *course, const Stage *stage, const char *compiler,
                       const char *input);

#endif
