/**
 * @file
 * The students' pages as the archives that Moodle and Canvas take back. Each page bears the
 * numbers of the download that the work came in, so no roster has a say in who gets it.
 */
#ifndef CLASS_RETURNS_H
#define CLASS_RETURNS_H

#include "class/gradebook.h"

/**
 * Brings `feedback-moodle.zip` and `feedback-canvas.zip` in @p folder up to date with the pages
 * there. One that would be empty is removed. Gives a line for each, to tell the instructor.
 */
List returns_write(const Gradebook *book, const char *folder);

/** Removes both archives, so that neither is left with older pages than the gradebook's. */
void returns_remove(const char *folder);

#endif
