/**
 * @file
 * Skeletons, made from the marked regions of the solutions.
 *
 * In a solution, a region runs from a comment `solution: begin` to a comment `solution: end`.
 * The skeleton drops the region, and keeps only the text of its `stub:` comments.
 */
#ifndef ENGINE_SKELETON_H
#define ENGINE_SKELETON_H

#include "engine/course/course.h"

/** Where a copy without solutions keeps `<unit>/<stage>/<file>` skeletons, from the root. */
#define PRISTINE_PATH "grader/skeletons"

/** Where a handout keeps `exercises/` as it was given out, from the root. */
#define ORIGINALS_PATH "grader/edition/originals"

/** Whether this copy has that folder. */
bool course_has_originals(const Course *course);

/** Whether two texts are the same but for line ends, final ones and a byte order mark. */
bool is_same_text(const char *one, const char *other);

/** The two texts in a marked solution. */
typedef enum {
    VIEW_SKELETON, /**< What the student starts from. */
    VIEW_SOLUTION  /**< The solution without its markers. */
} SolutionView;

/**
 * One view of @p marked, which the caller frees. For an unbalanced marker it returns null,
 * and puts the line's number in @p bad_line.
 */
char *solution_view(const char *marked, SolutionView view, size_t *bad_line);

/** A view of one of the stage's edited files, which the caller frees. Failure is fatal. */
char *stage_file_view(const Course *course, const Stage *stage, const char *file,
                      SolutionView view);

#endif
