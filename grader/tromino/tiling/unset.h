/**
 * @file
 * Signs that a program reads memory which it never set. They are cheap, and decide whether
 * #BUILD_ZEROED is worth compiling.
 */
#ifndef TROMINO_TILING_UNSET_H
#define TROMINO_TILING_UNSET_H

#include "tromino/tiling/evidence.h"

/**
 * A failing run that unset memory may explain, or null: its runtime says so, or the compiler
 * warned, or the plain and the sanitized build disagree on it.
 */
const Trial *tiling_unset_suspect(const Probe *probe);

#endif
