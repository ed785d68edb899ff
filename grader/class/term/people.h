/**
 * @file
 * Whom a cell of an instructor's file means, among the students of one assignment.
 */
#ifndef CLASS_TERM_PEOPLE_H
#define CLASS_TERM_PEOPLE_H

#include "class/roster.h"

/** The rows of a gradebook, by all that they may be called. */
typedef struct {
    Gradebook *book;        /**< The rows. */
    const Roster *roster;   /**< Matched to them; or null. */
    const Member **members; /**< For each row: whose it is, or null. */
    json_t *index; /**< For each key, an array of the places of the rows that have it. */
} People;

/** Whom some text means. */
typedef struct {
    const json_t
        *places; /**< An array of places of rows: a student's, or a group's. Or null. */
    const Member *member; /**< Without rows: the enrolled student whom it means, or null. */
    bool is_ambiguous;    /**< Without rows: whether several students answer to it. */
} Meaning;

/** Indexes the rows. The gradebook and the roster must outlive the index, unchanged. */
People people_index(Gradebook *book, const Roster *roster);

/** Looks up a submission's name, a group's, or anything that the roster says of a student. */
Meaning people_find(const People *people, const char *text);

/** Looks up the number that @p lms, "moodle" or "canvas", gives a student. */
Meaning people_find_number(const People *people, const char *lms, const char *number);

/** The row at place @p i of @p meaning, or null past the last. */
Row *people_row(const People *people, Meaning meaning, size_t i);

/** Frees the index. */
void people_free(People *people);

/**
 * Gives the members the groups of a CSV file of `student` and `group`, in place of their own.
 * A fault is fatal. The sheet holds the groups' names, and must outlive their use.
 */
Sheet people_regroup(Roster *roster, const char *path);

#endif
