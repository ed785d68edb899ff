/**
 * @file
 * Corpus programs, which are whole files or `.edit` lists of changes to others.
 */
#ifndef AUTHOR_EDIT_H
#define AUTHOR_EDIT_H

#include "engine/course/course.h"

/** Writes the corpus program at @p path over a stage's solution in @p folder.
 *  Returns the path of a program in another language than C, which the caller frees; or null. */
char *edit_apply(const Stage *stage, const char *path, const char *folder);

#endif
