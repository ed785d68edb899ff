/**
 * @file
 * A student's own headers: those that their placed files include, directly or not.
 */
#ifndef CLASS_HEADERS_H
#define CLASS_HEADERS_H

#include "class/assignment.h"
#include "class/contents.h"

/** A header that the student added. */
typedef struct {
    char *path;         /**< Where it goes, from `exercises/`. */
    const Entry *entry; /**< Its file. */
    const Stage *stage; /**< Whose files include it. A shared one is listed for each stage. */
} OwnHeader;

/**
 * The headers that each slot's @p chosen file reaches. The caller frees the array and its paths.
 * Their number goes to @p count, and a sentence on each doubtful one to @p notes.
 *
 * A header is looked for where its includer
 * would find it within the submission; or else, for uploads that lost their folders, it is the
 * only file of its name at the top.
 */
OwnHeader *find_headers(const Assignment *assignment, const Contents *contents,
                        const Entry *const *chosen, size_t *count, List *notes);

#endif
