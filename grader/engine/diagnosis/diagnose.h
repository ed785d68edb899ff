/**
 * @file
 * From failed tests to the smallest failure, and the names of the mistakes behind it.
 */
#ifndef ENGINE_DIAGNOSE_H
#define ENGINE_DIAGNOSE_H

#include "engine/exam/exam.h"
#include "engine/result/result.h"

/** Adds `mistakes` and `failure` to the result of a stage whose exam did not pass. */
void diagnose(Exam *exam, StageResult *result);

#endif
