/**
 * @file
 * From result files to all that the instructor gets.
 */
#ifndef CLASS_MERGE_H
#define CLASS_MERGE_H

#include "class/marks/marks.h"
#include "class/roster.h"

/** What a term adds to one assignment. */
typedef struct {
    const char *title;       /**< For the pages. */
    const char *submissions; /**< The folder of all the term's work. */
    const char *out;         /**< The folder of all its results. */

    /** Settles groups, lateness and adjustments, once the roster is matched. That may be null. */
    void (*amend)(void *context, Gradebook *book, Roster *roster);
    void *context; /**< Passed to that. */
} TermRules;

/** What to merge. */
typedef struct {
    const List *results;   /**< The result files. */
    const char *out;       /**< The folder to write in. */
    Marking marking;       /**< How proofs are marked. */
    const TermRules *term; /**< Null outside a term. */
    Roster *roster;        /**< Who is enrolled, or null. */
    List strays;           /**< Names among the submissions that are nobody's. */
    List notes;            /**< What else the instructor is to be told, in sentences. */
    bool is_quiet; /**< Whether the summary is left out, as it has been given already. */
} Merge;

/**
 * Writes the gradebook, the pages and the import files, and sums up on standard output.
 * Gives the exit status: #EXIT_FAULT if some student has no grade, and otherwise 0.
 */
int merge_results(const Course *course, const Merge *merge);

/** Marks the files of grades that the merge is to replace as stale, a term's totals too. */
void merge_withdraw(const Merge *merge);

/** Prints one line, whatever a name in it holds. */
void say_line(const char *pattern, ...) PRINTF_LIKE(1, 2);

#endif
