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

/** How much memory a run's standard error says that it leaked. */
long crash_leaked_bytes(const char *errors);

#endif
