/**
 * @file
 * Finding the faulty line of a program that fails, whatever its mistake.
 */
#ifndef ENGINE_LOCATE_LOCATE_H
#define ENGINE_LOCATE_LOCATE_H

#include "engine/locate/patient.h"
#include "engine/result/result.h"

/** Fills in the suspects of @p result, which is what grading the patient gave. */
void locate(const Patient *patient, StageResult *result);

#endif
