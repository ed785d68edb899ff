/**
 * @file
 * From the last words of a sanitizer or a runtime to a file, a line and a plain cause.
 */
#ifndef ENGINE_CRASH_H
#define ENGINE_CRASH_H

#include "engine/run/snapshot.h"
#include "unit/mistake.h"

/** Reads the standard error of a run that ended badly. #CRASH_NONE if it tells nothing. */
Crash crash_explain(const Snapshot *snapshot, const char *errors);

/** A sentence on the memory that a run's standard error says it leaked, or null. */
char *crash_describe_leak(const char *errors);

#endif
