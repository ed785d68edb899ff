/**
 * @file
 * Whether a simulated program could have printed a given floor.
 */
#ifndef TROMINO_TILING_MATCH_H
#define TROMINO_TILING_MATCH_H

#include "tromino/tiling/model.h"

/** Fills @p target. A cell without a positive number is bare; @p mark on the pillar is no tile. */
void model_target(ModelTarget *target, const TilingFloor *floor, TilingTask task, int64_t mark);

/**
 * Whether the model, laying its tiles in some order, gives the target: it paints no bare cell,
 * and each number's cells lie in a tile of their own. Returns -1 if not, and otherwise how many
 * of its strokes must have been painted over or erased.
 */
int model_match(const ModelBug *bug, ModelStyle *style, const ModelTarget *target);

#endif
