/**
 * @file
 * One class run: from a folder of submissions to its results, and on to the merge. A student
 * whose files are as they were costs a look at those files' dates.
 */
#ifndef CLASS_RUN_H
#define CLASS_RUN_H

#include "class/crew.h"
#include "class/merge.h"
#include "cli/subcommand.h"

/** How a run went. */
typedef struct {
    int status;       /**< The exit status. */
    bool is_finished; /**< Whether another run on the same files would find nothing to do. */
} ClassOutcome;

/** The folder of submissions, which must be given. */
const char *class_submissions(const Arguments *arguments);

/** The folder to write in, which must be given. */
const char *class_out(const Arguments *arguments);

/** The roster; one without members if none is given. */
Roster class_read_roster(const Arguments *arguments);

/** The students in @p folder. A folder without any is fatal. */
Students class_find_students(const char *folder, const char *out);

/** A merge as the options ask for it, still without results. @p roster may be null. */
Merge class_begin_merge(const Arguments *arguments, Roster *roster);

/**
 * Grades the crew's students, whose `assignment` and `sandbox` it fills in. Unless @p merge is
 * null, that is done before the search for suspects, and again after it.
 */
ClassOutcome class_grade_crew(const Course *course, const Arguments *arguments, Crew crew,
                              Merge *merge);

/** Grades and merges all of @p found, in an output that is claimed. */
ClassOutcome class_grade(const Course *course, const Arguments *arguments,
                         const Students *found, Merge *merge);

#endif
