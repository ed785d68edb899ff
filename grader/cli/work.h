/**
 * @file
 * What the student's subcommands share: whose work is meant, and which stage.
 */
#ifndef CLI_WORK_H
#define CLI_WORK_H

#include "cli/subcommand.h"
#include "engine/grade.h"

/** The option that names a stage. */
#define STAGE_OPTION                                                                           \
    {                                                                                          \
        "stage", "ID", "a stage, as tromino/3; the current one if not given"                   \
    }

/** The option that names the folder to grade. */
#define FROM_OPTION                                                                            \
    {                                                                                          \
        "from", "FOLDER", "solutions, or another folder laid out like exercises"               \
    }

/** The option that names a program of no stage. */
#define FILE_OPTION                                                                            \
    {                                                                                          \
        "file", "PATH", "a standalone program, in place of the stage's"                        \
    }

/** The option that names the compiler. */
#define COMPILER_OPTION                                                                        \
    {                                                                                          \
        "cc", "COMMAND", "the C compiler; cc if not given"                                     \
    }

/** How to grade the user's own work. Free it with work_free(). */
GradeOptions work_options(const Course *course, const Arguments *arguments);

/** Frees what work_options() made. */
void work_free(GradeOptions *options);

/** The stage that is named; or of a unit or the whole course, the one to work on now. */
const Stage *work_stage(const Course *course, const Arguments *arguments);

/** The stage for a standalone program: the one named, or the first that is one main.c. */
const Stage *work_standalone_stage(const Course *course, const Arguments *arguments);

/** Gives programs that we start the stack that they have under the judge. @p stage may be null. */
void work_widen_stack(const Stage *stage);

/** "text", "json" or "junit". Any other format is fatal, so ask before grading too. */
const char *work_format(const Arguments *arguments);

/**
 * Prints a result in the format asked for, with the suspects that it then looks for, and returns
 * the exit status that it earns. @p standalone is the stage of a judged file, or null.
 */
int work_report(const Course *course, const Arguments *arguments, const Stage *standalone,
                Result *result);

/** Opens one more rung of the ladder that is named, or of what fails, and prints that ladder. */
void work_open_hint(const Course *course, const Arguments *arguments);

#endif
