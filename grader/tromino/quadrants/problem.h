/**
 * @file
 * The second stage's problem: from `k r c` to the chain of quadrants down to the pillar.
 */
#ifndef TROMINO_QUADRANTS_PROBLEM_H
#define TROMINO_QUADRANTS_PROBLEM_H

#include "unit/problem.h"

/** The problem "tromino-quadrants". */
extern const Problem tromino_quadrants;

#endif
