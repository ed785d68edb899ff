/**
 * @file
 * Compiling C and C++.
 */
#ifndef ENGINE_COMPILE_H
#define ENGINE_COMPILE_H

#include "engine/run/program.h"

/** Language::build for C and C++. */
void program_compile(Program *program, unsigned wanted);

#endif
