/**
 * @file
 * Stages that the manifest does not list, and that the course has all the same: one that a
 * listed stage uses, and one from a handout that was unzipped here before.
 *
 * Each has a record, `grader/stages/<unit>/<stage>.json`, that holds its manifest entry.
 */
#ifndef ENGINE_RECORDS_H
#define ENGINE_RECORDS_H

#include <jansson.h>

/** Where the records are, from the root. */
#define RECORDS_PATH "grader/stages"

/** The file that tells one handout from another, from the root. */
#define EDITION_ID_PATH "grader/edition/id.txt"

/**
 * The text of the record of the stage with this manifest @p entry, which the caller frees.
 * @p edition is the line in a handout's #EDITION_ID_PATH, and @p place the stage's index
 * there. In the whole course @p edition is null.
 */
char *record_text(const json_t *entry, const char *unit_title, const char *edition,
                  size_t place);

/** Adds those stages to the @p manifest of the course at @p root. One that is only used is worth 0. */
void records_restore(const char *root, json_t *manifest);

#endif
