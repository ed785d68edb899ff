/**
 * @file
 * One assignment of a term, from its folder of submissions to its record.
 */
#ifndef CLASS_TERM_WEEK_H
#define CLASS_TERM_WEEK_H

#include "class/merge.h"
#include "class/student.h"
#include "class/term/adjustments.h"
#include "cli/subcommand.h"

/** What the assignments of one run share. */
typedef struct {
    const Course *course;    /**< The instructor's copy. */
    Arguments arguments;     /**< The command's, with what the syllabus adds for all. */
    const char *submissions; /**< Holds a folder for each assignment. */
    const char *out;         /**< So does this. */
    Syllabus syllabus;       /**< The assignments. */
    Corrections corrections; /**< The adjustments. */
    Digest setting;          /**< Of the course, the grader, the options and the roster. */
} Term;

/** One assignment. */
typedef struct {
    const Term *term;         /**< Its term. */
    const Homework *homework; /**< What the syllabus says of it. */
    char *submissions;        /**< Its folder of those. */
    char *out;                /**< Its folder of results. */
    Arguments arguments;      /**< Those of its class run. */
    json_t *ledger;           /**< Its record, from the last run until it is graded; or null. */
    Digest inputs;            /**< Of all that it is graded from, taken before that is read. */
    Students students;        /**< Once it is prepared: who has a result. */
    Roster roster; /**< Once it is prepared: with its groups, if there is a roster. */
    Sheet groups;  /**< Holds the names of those. */
} Week;

/** Loads an assignment's record. */
Week week_open(const Term *term, const Homework *homework);

/** Whether its folder of submissions is there, and has anything in it. */
bool week_has_come(const Week *week);

/** Whether all that its output was made from, and that output, are as the last run left them. */
bool week_is_current(Week *week);

/** After week_is_current(): finds its students and checks its files. A fault is fatal. */
void week_prepare(Week *week);

/** Grades a prepared assignment, saves its record, and gives the exit status. */
int week_grade(Week *week);

/** Frees what it holds. */
void week_close(Week *week);

#endif
