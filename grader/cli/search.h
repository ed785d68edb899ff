/**
 * @file
 * The search for suspects, kept apart from the grade that it follows.
 */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "cli/subcommand.h"
#include "engine/result/result.h"

/** Whether a search is wanted, and could find anything in @p graded. */
bool search_is_due(const Arguments *arguments, const StageResult *graded);

/**
 * Adds the suspects to @p graded, which is @p stage's result with these arguments. It works in a
 * process of its own, so a fault in the search only adds a note.
 */
void search_stage(const Course *course, const Arguments *arguments, const Stage *stage,
                  StageResult *graded);

#endif
