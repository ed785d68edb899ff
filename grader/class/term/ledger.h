/**
 * @file
 * What a term keeps of one graded assignment, as `.term.json` in its folder: enough for the
 * totals, and a fingerprint that tells whether there is anything to do.
 */
#ifndef CLASS_TERM_LEDGER_H
#define CLASS_TERM_LEDGER_H

#include "class/term/people.h"
#include "class/term/syllabus.h"

/**
 * The record of a finished gradebook: `worth`, `notes`, and `rows`, each with `name`, `stem`,
 * `member` (what the roster knows them by, or ""), `id`, `points` (or null) and `days_late`.
 */
json_t *ledger_make(const People *people);

/** The record in an assignment's folder, or null if there is none that can be read. */
json_t *ledger_load(const char *folder);

/** Saves a record in an assignment's folder. */
void ledger_save(const char *folder, const json_t *ledger);

/**
 * Writes `term.csv` and the term's page in @p out, from a record or null for each assignment.
 * @p roster may be null.
 */
void ledgers_sum_up(const Course *course, const Syllabus *syllabus, json_t *const *ledgers,
                    const Roster *roster, const List *notes, const char *out);

#endif
