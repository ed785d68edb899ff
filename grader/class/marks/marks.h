/**
 * @file
 * The marks for written proofs, in CSV files that the instructor and the assistants fill in.
 */
#ifndef CLASS_MARKS_MARKS_H
#define CLASS_MARKS_MARKS_H

#include "class/gradebook.h"

/** The folder of the proofs for blind marking. */
#define BLIND_FOLDER "marking"

/** How proofs are marked. `{0}` is by one person, in `marks.csv` in the output. */
typedef struct {
    const char *path;    /**< The file of marks, or a folder of them; or null. */
    const char *markers; /**< Names parted by commas, each of whom gets a file; or null. */
    bool is_blind;       /**< Whether new rows have a code in place of the student's name. */
} Marking;

/**
 * Enters the marks in @p book. Then adds a blank row to some file for each proof that has none
 * that still holds; what the files held stays byte for byte. A mark that is not a number in
 * range, or that one file gives twice, is fatal.
 */
void marks_merge(Gradebook *book, const Marking *marking, const char *out);

/** The files of marks that there are. */
List marks_files(const Marking *marking, const char *out);

/** How many proofs have been handed in and have no mark. A group's counts once. */
size_t marks_awaited(const Gradebook *book);

#endif
