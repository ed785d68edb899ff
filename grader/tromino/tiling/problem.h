/**
 * @file
 * The full tromino problem: from `k r c` to a tiling.
 */
#ifndef TROMINO_TILING_PROBLEM_H
#define TROMINO_TILING_PROBLEM_H

#include "tromino/tiling/floor.h"
#include "unit/problem.h"

/** The problem "tromino-tiling". */
extern const Problem tromino_tiling;

/** The line `k r c` that asks for @p task. The caller frees it. */
char *tiling_task_text(TilingTask task);

/** Problem::vary for any problem whose input is `k r c`: the same k and the same quadrant. */
Case tiling_vary(const Case *model, Random *random);

/**
 * Problem::propose for any problem whose input is `k r c`. Floors are ordered by k, and then
 * by the pillar's place in row order. It offers every pillar up to k = 2, and a few above.
 */
void tiling_propose(const char *input, List *smaller);

#endif
