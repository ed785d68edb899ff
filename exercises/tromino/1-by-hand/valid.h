/**
 * @file
 * By hand: telling a valid tiling from a broken one. Write these functions in valid.c.
 */
#ifndef TROMINO_VALID_H
#define TROMINO_VALID_H

#include "../given/floor.h"

/**
 * Whether three cells form an L: a 2 x 2 square less one cell, in any rotation.
 * They come in any order. If two of them are the same cell, they form no L.
 */
bool is_tromino(Cell a, Cell b, Cell c);

/** Whether @p number stands in exactly three cells of the floor, and they form an L. */
bool tile_is_valid(const Floor *floor, int number);

/**
 * Whether the floor is tiled: the pillar's cell holds 0, and every other cell holds a positive
 * number that is a valid tile. The numbers may be large, and need not be consecutive.
 */
bool tiling_is_valid(const Floor *floor);

#endif
