/**
 * @file
 * The instructor's bonuses, overrides, extensions and remarks, from `adjustments.csv`.
 */
#ifndef CLASS_TERM_ADJUSTMENTS_H
#define CLASS_TERM_ADJUSTMENTS_H

#include "class/term/people.h"
#include "class/term/syllabus.h"

/** One row of the file. */
typedef struct {
    size_t line;              /**< Where it begins. */
    const char *student;      /**< As typed. */
    const Homework *homework; /**< Its assignment. */
    const Stage *stage;       /**< Null for the whole assignment. */
    double add;               /**< Points to add, or 0. */
    double set;               /**< Points to give instead; not a number for none. */
    Moment due;               /**< The student's own deadline, or `{0}`. */
    const char *comment;      /**< The reason, or "". */
} Correction;

/** The file. */
typedef struct {
    const char *path; /**< Where it is. */
    Sheet sheet;      /**< Holds the strings. */
    Correction *rows; /**< In its order. */
    size_t count;     /**< How many; 0 if there is no file. */
} Corrections;

/** Reads the syllabus's file. A fault is fatal, with its line. Students are not looked up yet. */
Corrections corrections_read(const Syllabus *syllabus);

/** Adds what the file says about one assignment. */
void corrections_digest(const Corrections *corrections, const Homework *homework,
                        Digest *digest);

/** Whether the row gives or takes points. */
bool correction_has_points(const Correction *correction);

/**
 * Gives the rows their adjustments, and @p deadlines each row's extension. A student who has no
 * row is passed over. One who cannot be told from another, or two overrides of one grade, are
 * fatal.
 */
void corrections_apply(const Corrections *corrections, const Homework *homework,
                       const People *people, Moment *deadlines);

/** Frees the rows. */
void corrections_free(Corrections *corrections);

#endif
