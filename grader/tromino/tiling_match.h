/**
 * @file
 * Whether a simulated program could have printed a given floor.
 */
#ifndef TROMINO_TILING_MATCH_H
#define TROMINO_TILING_MATCH_H

#include "tromino/tiling_model.h"

/** A printed floor, up to renumbering. */
typedef struct {
    TilingTask task;                  /**< What was asked; k is at most #MODEL_MAX_K. */
    short groups[MODEL_MAX_CELLS];    /**< For each cell: its number's group from 1, or 0. */
    short sizes[MODEL_MAX_CELLS + 1]; /**< For each group: its cells. */
    int group_count;                  /**< How many different positive numbers it has. */
    bool is_bare[MODEL_MAX_CELLS];    /**< No tile covers it, and it is not the pillar. */
} ModelTarget;

/** Fills @p target. A cell without a positive number is bare; @p mark on the pillar is no tile. */
void model_target(ModelTarget *target, const TilingFloor *floor, TilingTask task, int64_t mark);

/**
 * Whether the model, laying its tiles in some order, gives the target: it paints no bare cell,
 * and each number's cells lie in a tile of their own. Returns -1 if not, and otherwise how many
 * of its strokes must have been painted over or erased.
 */
int model_match(const ModelBug *bug, ModelStyle *style, const ModelTarget *target);

#endif
