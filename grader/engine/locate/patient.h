/**
 * @file
 * What the search for the faulty line is given.
 */
#ifndef ENGINE_LOCATE_PATIENT_H
#define ENGINE_LOCATE_PATIENT_H

#include "engine/course/cases.h"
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

#endif
