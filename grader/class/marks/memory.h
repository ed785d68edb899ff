/**
 * @file
 * What a file of marks does not say: which proof a mark was given for, and whom a name meant
 * before a namesake came. It is kept in the output, as `.marks.json`.
 */
#ifndef CLASS_MARKS_MEMORY_H
#define CLASS_MARKS_MEMORY_H

#include "class/gradebook.h"

/** What the last run left, and what this one has seen. */
typedef struct {
    json_t *root; /**< The file: `names` has a stem for each name, `proofs` what is below. */
    json_t *seen; /**< For each stem and stage: the proof of each mark read in this run. */
} MarkMemory;

/** Reads the memory in @p out, or begins one. A damaged one is fatal. */
MarkMemory memory_open(const char *out);

/** The stem of the student whom @p name meant when it was first used; or null. */
const char *memory_stem(const MarkMemory *memory, const char *name);

/** Records whom @p name means. */
void memory_keep_name(MarkMemory *memory, const char *name, const Row *row);

/**
 * Takes one row of a file, and tells whether it is about the proof that @p grade now has.
 * @p mark is not a number for a blank row. A new mark is for the proof that the last run showed.
 */
bool memory_holds(MarkMemory *memory, const Row *row, const Stage *stage, const Grade *grade,
                  double mark);

/** Saves the memory, with the proofs that @p book now shows, and frees it. */
void memory_close(MarkMemory *memory, const Gradebook *book, const char *out);

#endif
