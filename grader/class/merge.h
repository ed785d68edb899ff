/**
 * @file
 * From result files to all that the instructor gets.
 */
#ifndef CLASS_MERGE_H
#define CLASS_MERGE_H

#include "class/roster.h"

/** What to merge. */
typedef struct {
    const List *results; /**< The result files. */
    const char *out;     /**< The folder to write in. */
    const char *marks;   /**< The file of marks; null for `marks.csv` in that folder. */
    Roster *roster;      /**< Who is enrolled, or null. */
    List strays;         /**< Names among the submissions that are nobody's. */
    List notes;          /**< What else the instructor is to be told, in sentences. */
    bool is_quiet;       /**< Whether the summary is left out, as it has been given already. */
} Merge;

/**
 * Writes the gradebook, the pages and the import files, and sums up on standard output.
 * Gives the exit status: #EXIT_FAULT if some student has no grade, and otherwise 0.
 */
int merge_results(const Course *course, const Merge *merge);

#endif
