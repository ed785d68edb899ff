/**
 * @file
 * Stages that the manifest does not list, and that the course has all the same: one that a
 * listed stage uses, and one from a handout that was unzipped here before.
 *
 * Each has a record, `grader/stages/<unit>/<stage>.json`, that holds its manifest entry.
 */
#ifndef ENGINE_RECORDS_H
#define ENGINE_RECORDS_H

#include "engine/course/course.h"

/** Where the records are, from the root. */
#define RECORDS_PATH "grader/stages"

/** The file that tells one handout from another, from the root. */
#define EDITION_ID_PATH "grader/edition/id.txt"

/**
 * The text of a stage's record, which the caller frees. @p edition is the content of a
 * handout's #EDITION_ID_PATH, or null in the whole course.
 */
char *record_text(const Course *course, const Stage *stage, const char *edition);

/** Adds those stages to Course::manifest. One that is only there to be used is worth nothing. */
void records_restore(const Course *course);

#endif
