/**
 * @file
 * From an exam to a stage's part of the result.
 */
#ifndef ENGINE_SCORE_H
#define ENGINE_SCORE_H

#include "engine/exam/exam.h"

/** A stage's result with @p status, no points, and every list empty. */
json_t *stage_result_new(const Stage *stage, const char *status);

/** A stage's result with its tests, points and notes, but no diagnosis yet. */
json_t *stage_result_of_exam(const Exam *exam);

/** The whole result, with its totals, from an array of stages' results, which it takes over. */
json_t *result_of_stages(json_t *stages);

/** Whether a stage's result has @p status. */
bool stage_result_is(const json_t *result, const char *status);

#endif
