/**
 * @file
 * The instructor's marks for written proofs, in a CSV file that they fill in.
 */
#ifndef CLASS_MARKS_H
#define CLASS_MARKS_H

#include "class/gradebook.h"

/**
 * Enters the marks of the file at @p path, if there is one, in @p book. Then adds a blank row
 * to the file for each proof that it lacks; what it held stays byte for byte. A mark that is
 * not a number in range, or is given twice, is fatal.
 */
void marks_merge(Gradebook *book, const char *path);

/** How many proofs have been handed in and have no mark. */
size_t marks_awaited(const Gradebook *book);

#endif
