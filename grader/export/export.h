/**
 * @file
 * Packages for other systems. Each function writes under the folder that it is given.
 */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "engine/course/course.h"

/** The templates' folder, from the root. */
#define EXPORT_FILES "grader/export/files"

/** Writes a template as one C file, with the tiling checker's own sources pasted in. */
void export_checker(const Course *course, const char *template, const char *path);

/** Writes the full tromino problem as an ICPC package, from the stage that poses it. */
void export_icpc(const Course *course, const Stage *stage, const char *folder);

#endif
