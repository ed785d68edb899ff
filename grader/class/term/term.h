/**
 * @file
 * A whole term: a class run for each assignment of a syllabus, and their totals.
 */
#ifndef CLASS_TERM_TERM_H
#define CLASS_TERM_TERM_H

#include "cli/subcommand.h"

/** Carries out `class --syllabus`, and gives the exit status. */
int term_run(const Course *course, const Arguments *arguments);

#endif
