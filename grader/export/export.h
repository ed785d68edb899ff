/**
 * @file
 * Packages for other systems. Each function writes under the folder that it is given.
 */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "engine/course/course.h"

/** The templates' folder, from the root. */
#define EXPORT_FILES "grader/export/files"

/** A string that a unit's `export/package.json` must have. */
const char *package_text(const json_t *package, const char *key);

/** Writes a template as one C file, with the sources of the package's checker pasted in. */
void export_checker(const Course *course, const json_t *package, const char *template,
                    const char *path);

/** Writes the problem of @p stage as an ICPC package. */
void export_icpc(const Course *course, const Stage *stage, json_t *package, const char *folder);

#endif
