/**
 * @file
 * Keeping the linker from failing a student over a name.
 *
 * C has one space of global names. A student's `read` or `clock` would take the place of the
 * library's in the course's own calls, so it is renamed. And a function that is only `inline`
 * links just where the optimizer has inlined it, so it is given an external definition.
 */
#ifndef ENGINE_SYMBOLS_H
#define ENGINE_SYMBOLS_H

#include "engine/run/program.h"

/** Whether symbols_mend() could find anything to mend. */
bool symbols_matter(const Program *program);

/**
 * Adds to Program::renamings, and to the ends of the sources in the scratch folder. Returns
 * whether it did, so that they must be compiled again.
 * @param program The program.
 * @param listing What `nm -A -P -g` prints for its objects, named `<build>-<file's index>.o`.
 */
bool symbols_mend(Program *program, const char *listing);

#endif
