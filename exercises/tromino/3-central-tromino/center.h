/**
 * @file
 * The first tile, which turns a problem into four. Write these functions in center.c. They may
 * call your functions of quadrants.h.
 */
#ifndef TROMINO_CENTER_H
#define TROMINO_CENTER_H

#include "../2-quadrants/quadrants.h"

/** A square that is waiting for tiles, in which exactly one cell is already occupied. */
typedef struct {
    Square square; /**< Where it is on the floor. */
    Cell occupied; /**< Has the pillar or a part of a tile. It is a cell of the whole floor. */
} Patch;

/**
 * Lays one tile with tromino_lay(), so that each quadrant of @p patch then has exactly one
 * occupied cell. The patch's side is 2 or more.
 */
void lay_central_tromino(Floor *floor, Patch patch);

/**
 * The given quadrant of @p patch as a patch of its own: its square, and the cell in it that is
 * occupied once that tile is down. The patch's side is 2 or more.
 */
Patch smaller_patch(Patch patch, Quadrant quadrant);

#endif
