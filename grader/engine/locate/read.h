/**
 * @file
 * From a snapshot to its Code.
 */
#ifndef ENGINE_LOCATE_READ_H
#define ENGINE_LOCATE_READ_H

#include "engine/locate/code.h"

/** Reads a program. A file that is huge, or whose brackets do not match, gets no sites. */
Code code_read(const Snapshot *snapshot, bool is_cpp);

/** Frees what code_read() made. */
void code_free(Code *code);

#endif
