/**
 * @file
 * Looking for programs that are alike. What is found changes no grade, and reaches no student.
 */
#ifndef CLASS_COPIES_COPIES_H
#define CLASS_COPIES_COPIES_H

#include "class/roster.h"

/**
 * Brings `copies.html` and the folders under `copies/` in @p folder up to date. @p roster is
 * matched, or null. Gives a line to tell the instructor, which the caller frees.
 */
char *copies_write(const Gradebook *book, const Roster *roster, const char *folder);

#endif
