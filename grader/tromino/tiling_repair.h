/**
 * @file
 * Whether a floor is a tiling once its numbers are mended.
 */
#ifndef TROMINO_TILING_REPAIR_H
#define TROMINO_TILING_REPAIR_H

#include "tromino/tiling_floor.h"

/** The tiling that the induction gives, numbered as the sample is. The caller frees it. */
TilingFloor tiling_by_induction(TilingTask task);

/** How many numbers stand in exactly three cells that form an L. */
int tiling_count_tiles(const TilingFloor *floor);

/**
 * Whether the tiles of @p floor lie right around the pillar of @p task, however they and the
 * pillar are numbered. If so, adds the TilingSlip bits of that numbering to @p slips.
 */
bool tiling_is_sound(const TilingFloor *floor, TilingTask task, unsigned *slips);

#endif
