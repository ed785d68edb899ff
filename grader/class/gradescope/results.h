/**
 * @file
 * Gradescope's `results.json`.
 */
#ifndef CLASS_GRADESCOPE_RESULTS_H
#define CLASS_GRADESCOPE_RESULTS_H

#include "class/gradescope/turn.h"

/**
 * The first stage that @p stage uses and that falls short, if @p stage fails too; else null.
 * @p standings has one for each stage of the course.
 */
const Stage *blocking_stage(const Course *course, const StageStanding *standings,
                            const Stage *stage);

/** Replaces the file at @p path by what is known so far, with @p notes on the submission. */
void results_write(const Course *course, Selection graded, const StageStanding *standings,
                   const List *notes, const char *path);

#endif
