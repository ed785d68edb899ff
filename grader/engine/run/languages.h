/**
 * @file
 * The languages that the judge takes.
 */
#ifndef ENGINE_LANGUAGES_H
#define ENGINE_LANGUAGES_H

#include "engine/run/program.h"

/** The language of a snapshot's first file if that is standalone, else C. Unknown is fatal. */
const Language *language_of(const Snapshot *snapshot);

/** Whether the language of the standalone program at @p path is known and installed. */
bool language_is_ready(const char *path);

#endif
