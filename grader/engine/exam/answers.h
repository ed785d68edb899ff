/**
 * @file
 * Answers that a reference program supplies.
 */
#ifndef ENGINE_ANSWERS_H
#define ENGINE_ANSWERS_H

#include "engine/course/cases.h"
#include "engine/run/toolchain.h"

/**
 * Runs the program at @p path within the stage's limits, and gives each test that has no answer
 * what it prints. Its failure is fatal. If it contradicts a stored answer, that answer stays, and
 * @p notes gets a remark.
 */
void answers_supply(const Course *course, const Stage *stage, const char *path,
                    const ToolchainOptions *tools, JudgeTests *tests, List *notes);

#endif
