/**
 * @file
 * From an exam to a stage's part of the result.
 */
#ifndef ENGINE_SCORE_H
#define ENGINE_SCORE_H

#include "engine/exam/exam.h"
#include "engine/result/result.h"

/** A stage's result with @p status, no points, and every list empty. */
StageResult stage_result_new(const Stage *stage, StageStatus status);

/** A stage's result with its tests, points and notes, but no diagnosis yet. */
StageResult stage_result_of_exam(const Exam *exam);

#endif
