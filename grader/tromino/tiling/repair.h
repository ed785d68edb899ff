/**
 * @file
 * Whether a floor is a tiling once its numbers are mended.
 */
#ifndef TROMINO_TILING_REPAIR_H
#define TROMINO_TILING_REPAIR_H

#include "tromino/tiling/floor.h"

/** The tiling that the induction gives, numbered as the sample is. The caller frees it. */
TilingFloor tiling_by_induction(TilingTask task);

/** Whether @p cell has a tile that lies within one of the floor's squares of side 2. */
bool tiling_is_last_level(const TilingFloor *floor, int cell);

/**
 * Whether the cells above 0, the pillar's aside, share numbers just as in the induction's
 * tiling. It compares each pair of cells, so it is for small floors.
 */
bool tiling_is_part_of_induction(const TilingFloor *floor, TilingTask task);

/**
 * Whether the tiles of @p floor lie right around the pillar of @p task, however they and the
 * pillar are numbered. If so, adds the TilingSlip bits of that numbering to @p slips.
 */
bool tiling_is_sound(const TilingFloor *floor, TilingTask task, unsigned *slips);

#endif
