/**
 * @file
 * Grading: from files to the one result that every report is a view of.
 */
#ifndef ENGINE_GRADE_H
#define ENGINE_GRADE_H

#include "engine/exam/exam.h"
#include "engine/result/result.h"

/** Whose work is graded, and how. Zero is a sensible default for all but the first two. */
typedef struct {
    const char *work;       /**< The folder that holds `<unit>/<stage>/<file>`. */
    const char *work_label; /**< What reports call that folder, as "exercises". */
    ToolchainOptions tools; /**< Where and with what it is built. */
    ExamOptions exam;       /**< How far it is tested. */
    bool remember;          /**< Whether to use and store results in `build/cache`. */
    bool
        takes_any_result; /**< Whether the last result will do, even if a rerun might differ. */
    bool trusts_earlier;  /**< Whether earlier stages are known to pass, and so cannot block. */
    const List
        *stand_ins; /**< Ids of used stages to take from the solutions, hidden; or null. */
    void *context;  /**< Passed to the hooks below, each of which may be null. */

    /** Called before a stage is built. */
    void (*on_stage)(void *context, const Stage *stage);

    /** May add to or replace the stage's judge tests. */
    void (*choose_tests)(void *context, const Stage *stage, JudgeTests *tests);
} GradeOptions;

/** Grades the selected stages. Free the result with result_free(). */
Result grade_stages(const Course *course, Selection selection, const GradeOptions *options);

/** Judges a standalone program on a stage's judge tests. GradeOptions::work is not used. */
Result grade_file(const Course *course, const Stage *stage, const char *path,
                  const GradeOptions *options);

/**
 * The pass after grade_stages(): adds up to three suspects to each failed stage of @p result,
 * and drops the names that they contradict.
 * Give it the options that graded. It takes seconds, unless
 * GradeOptions::remember finds it done. A stage whose files have changed since gets none.
 */
void locate_stages(const Course *course, Result *result, const GradeOptions *options);

/** The same after grade_file(), with the arguments that it had. */
void locate_file(const Course *course, const Stage *stage, const char *path, Result *result,
                 const GradeOptions *options);

#endif
