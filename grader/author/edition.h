/**
 * @file
 * What lets a handout be unzipped over an earlier one: the folder `grader/edition/`, which
 * `grader/setup/settle.sh` reads. docs/handouts.md lists its files.
 */
#ifndef AUTHOR_EDITION_H
#define AUTHOR_EDITION_H

#include "engine/course/course.h"

/** Describes the finished students' copy in @p folder, which is then ready to use. */
void edition_write(const char *folder);

/** Takes out of such a copy all that a student's first `make` lays out, so that it can be zipped. */
void edition_strip(const char *folder);

#endif
