/**
 * @file
 * What a source includes, and whose header that is.
 */
#ifndef ENGINE_INCLUDES_H
#define ENGINE_INCLUDES_H

#include "engine/course/course.h"

enum {
    /** How many headers of the student's own one stage may reach. */
    MOST_OWN_HEADERS = 100
};

/** The names in the `#include` lines of @p text, each with its opening quote or `<`. */
List include_names(const char *text);

/**
 * Where @p name, as include_names() gives it, leads from the file @p from: a path from the same
 * top, with no `..` in it. Null for a name in `<>`, and for one that is absolute or leads above
 * the top. The caller frees it.
 */
char *include_target(const char *from, const char *name);

/** Whether @p path, from `exercises/`, is a header that came with the course. */
bool is_course_header(const Course *course, const char *path);

/** Whether a student may have a header of their own at @p path, from `exercises/`. */
bool may_be_own_header(const Course *course, const char *path);

#endif
