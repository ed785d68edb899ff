/**
 * @file
 * What a roster makes possible: files that Moodle and Canvas import, and a list of the missing.
 *
 * Only members with a full row are in the import files, since an empty cell would erase a
 * grade that the system already has.
 */
#ifndef CLASS_IMPORTS_H
#define CLASS_IMPORTS_H

#include "class/roster.h"

/** Writes `moodle.csv`, `canvas.csv` and `missing.csv` in @p folder, from a matched roster. */
void imports_write(Gradebook *book, const Roster *roster, const char *folder);

/** Removes those files, so that none is left with older grades than the gradebook's. */
void imports_remove(const char *folder);

#endif
