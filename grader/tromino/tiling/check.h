/**
 * @file
 * The checker of the full tromino problem. It is check.c, floor.c, fault.c and
 * `unit/judgement.c`, and needs nothing else but libc.
 */
#ifndef TROMINO_TILING_CHECK_H
#define TROMINO_TILING_CHECK_H

#include "unit/judgement.h"

/**
 * Judges @p output as an answer to `k r c`, accepting every valid tiling in any layout. Gives
 * PE unless the output is 4^k whole numbers, WA unless they are a tiling, and
 * #VERDICT_BAD_INPUT for an illegal @p input.
 */
Judgement tiling_check(const char *input, const char *output);

#endif
