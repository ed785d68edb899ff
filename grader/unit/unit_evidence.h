/**
 * @file
 * What the CUnit tests of a stage tell its detectors.
 */
#ifndef UNIT_UNIT_EVIDENCE_H
#define UNIT_UNIT_EVIDENCE_H

#include "unit/evidence.h"

#include <string.h>

/** Whether the CUnit test @p name passed, or is not among the stage's. */
static inline bool unit_passes(const Probe *probe, const char *name)
{
    return probe_unit_failure(probe, name) == NULL;
}

/** Whether the CUnit test @p name failed with a message that holds @p words. */
static inline bool unit_says(const Probe *probe, const char *name, const char *words)
{
    const char *failure = probe_unit_failure(probe, name);
    return failure != NULL && strstr(failure, words) != NULL;
}

#endif
