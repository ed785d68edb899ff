/**
 * @file
 * Which file of a submission stands for which file of the assignment.
 *
 * A file fits a slot by the end of its path. The fullest fit wins: `exercises/unit/stage/file`,
 * then `unit/stage/file`, then `stage/file`, then a name that only one stage has. When two
 * different files fit equally well, neither is taken.
 */
#ifndef CLASS_PLACEMENT_H
#define CLASS_PLACEMENT_H

#include "class/assignment.h"
#include "class/contents.h"
#include "class/headers.h"

/** A submission, sorted into slots. */
typedef struct {
    const Entry **chosen; /**< For each slot: its file, or null. */
    OwnHeader *headers;   /**< The student's own headers. */
    size_t header_count;  /**< How many. */
    List notes;           /**< A sentence for each thing that was not placed, or is missing. */
} Placement;

/** Places @p contents, which must outlive the placement. */
Placement placement_make(const Assignment *assignment, const Contents *contents);

/**
 * Writes the placed files into @p work, laid out like `exercises`. A file that was not handed in
 * is its skeleton, which makes a missing stage `not-started`.
 */
void placement_write(const Assignment *assignment, const Placement *placement,
                     const char *work);

/** Adds the student's own headers of one stage. */
void placement_digest(const Placement *placement, const Stage *stage, Digest *digest);

/** Frees what the placement holds. */
void placement_free(Placement *placement);

#endif
