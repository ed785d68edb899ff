/**
 * @file
 * Saying less, where the suspects speak against a name.
 */
#ifndef ENGINE_WITHDRAW_H
#define ENGINE_WITHDRAW_H

#include "engine/result/result.h"
#include "unit/problem.h"

/** Drops the mistakes of @p result that its suspects contradict. A proved one always stays. */
void withdraw_contradicted(const Problem *problem, StageResult *result);

#endif
