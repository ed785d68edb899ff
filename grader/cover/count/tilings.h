/**
 * @file
 * The tiling instances of recipes.h.
 */
#ifndef COVER_COUNT_TILINGS_H
#define COVER_COUNT_TILINGS_H

#include "cover/given/instance.h"

/** A rectangle less a central square. */
typedef struct {
    int rows;    /**< Its height. */
    int columns; /**< Its width. */
    int hole;    /**< The missing square's side: 0, or less than both. */
} TilingBoard;

/**
 * Adds the cells and every placement to an empty @p instance. @p piece_size is 2 for dominoes,
 * 3 for L-trominoes, or 5 for the pentominoes, which get an item each.
 */
void cover_tiling_build(Instance *instance, TilingBoard board, int piece_size);

#endif
