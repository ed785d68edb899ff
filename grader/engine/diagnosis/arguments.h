/**
 * @file
 * The one mistake that belongs to no puzzle: taking the input from the command line.
 */
#ifndef ENGINE_ARGUMENTS_H
#define ENGINE_ARGUMENTS_H

#include "engine/diagnosis/probe.h"

/** That mistake. Every problem has it, so it lists none, and is not among #all_mistakes. */
const Mistake *mistake_of_arguments(void);

#endif
