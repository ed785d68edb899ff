/**
 * @file
 * Finding the faulty line of a program that fails, whatever its mistake.
 */
#ifndef ENGINE_LOCATE_LOCATE_H
#define ENGINE_LOCATE_LOCATE_H

#include "engine/course/cases.h"
#include "engine/result/result.h"
#include "engine/run/snapshot.h"
#include "engine/run/toolchain.h"

/** A program that fails, and what it was graded with. */
typedef struct {
    const Course *course;       /**< Where its skeletons and the harness are. */
    const Toolchain *toolchain; /**< What builds and starts it. */
    const Snapshot *snapshot;   /**< Its files. */
    const Stage *stage;         /**< Its checker and limits. */
    const JudgeTests *tests;    /**< Its judge tests. */
} Patient;

/** Fills in the suspects of @p result, which is what grading the patient gave. */
void locate(const Patient *patient, StageResult *result);

#endif
