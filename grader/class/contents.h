/**
 * @file
 * The files of a submission. Archives are read in memory and never unpacked, so no path or
 * link in one can reach the disk.
 */
#ifndef CLASS_CONTENTS_H
#define CLASS_CONTENTS_H

#include "class/student.h"

/** One file of a submission. */
typedef struct {
    char *path;      /**< From the top of its folder or archive. Untrusted. */
    char *shown;     /**< The same for a message, with its archive's name. */
    char *bytes;     /**< What it holds and then a zero, if its name is wanted; or null. */
    size_t size;     /**< How many bytes. */
    bool is_renamed; /**< Whether a copy mark, as in `main (1).c`, was taken off the path. */
    const char *refusal; /**< Why it cannot be used, as "is a link"; or null. */
} Entry;

/** All of a submission's files but the litter. */
typedef struct {
    Entry *entries; /**< In the order found. */
    size_t count;   /**< How many. */
    List failures;  /**< A sentence for each folder or archive that was refused whole. */
} Contents;

/** Lists the student's files, and reads the headers and those whose name is in @p wanted. */
Contents contents_read(const Student *student, const List *wanted);

/** Frees the entries and the failures. */
void contents_free(Contents *contents);

#endif
