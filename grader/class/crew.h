/**
 * @file
 * Grading many students at once, each in a process of its own. A fault then costs one student,
 * and memory does not grow with the class. A student whose tests take long, as when a program
 * hangs, steps back until the others are done.
 */
#ifndef CLASS_CREW_H
#define CLASS_CREW_H

#include "class/result.h"

/** Who is to be graded. */
typedef struct {
    const Assignment *assignment; /**< On what. */
    const Sandbox *sandbox;       /**< In what. */
    const Student *students;      /**< The students. */
    const List *results;          /**< The path of each one's result file. */
    int jobs;                     /**< How many at a time. */
    bool is_searching; /**< Whether they are graded already, and now get their suspects. */
} Crew;

/** How it went. */
typedef struct {
    size_t graded;    /**< Students with at least one stage graded anew. */
    size_t unchanged; /**< Students whose results still held. */
    size_t faults;    /**< Students on whom the grader failed. */
} Tally;

/**
 * Brings every result up to date, with a line of progress for each on standard error.
 * On an interrupt it stops the work in hand, clears up, and ends the process by that signal.
 */
Tally crew_run(const Crew *crew);

#endif
