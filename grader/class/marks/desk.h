/**
 * @file
 * The state that the reading of marks shares with the dealing of unmarked proofs.
 */
#ifndef CLASS_MARKS_DESK_H
#define CLASS_MARKS_DESK_H

#include "class/marks/marks.h"
#include "class/marks/memory.h"
#include "class/sheet.h"

/** The columns of a file of marks. */
enum {
    MARKS_STUDENT,
    MARKS_STAGE,
    MARKS_MARK,
    MARKS_OUT_OF,
    MARKS_COMMENT,
    MARKS_COLUMN_COUNT
};

/** One call of marks_merge(). */
typedef struct {
    Gradebook *book;        /**< Where the marks go. */
    const Marking *marking; /**< How proofs are marked. */
    const char *out;        /**< The folder of the results. */
    MarkMemory memory;      /**< What earlier runs saw. */
    json_t *by_stem;        /**< The place of the row that has a stem or a blind code. */
    json_t *by_name;        /**< The same by name_key(); -1 where several rows have it. */
    json_t *sources;        /**< For each grade that has a mark: where that was read. */
} Desk;

/** Reads a file of marks. One that lacks a needed column is fatal. */
Sheet desk_read_sheet(const char *path);

/** The row that a cell of the student column means, or null. */
Row *desk_find_row(const Desk *desk, const char *name);

/** What stands for the student in blind marking. The caller frees it. */
char *blind_code(const Row *row);

/** Adds a blank row for each proof that is not listed, and writes the pages for blind marking. */
void desk_deal(Desk *desk);

#endif
