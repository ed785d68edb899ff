/**
 * @file
 * Induction: tiling a whole patch. Write this function in induction.c. It may call your
 * functions of center.h and quadrants.h.
 */
#ifndef TROMINO_INDUCTION_H
#define TROMINO_INDUCTION_H

#include "../3-central-tromino/center.h"

/**
 * Covers each cell of @p patch exactly once, except its occupied cell, and no cell outside it.
 * Every tile goes down through tromino_lay(), in any order.
 *
 * The course calls it with a side of 2, 4, 8 or another power of two. Whether it also handles
 * a side of 1 is your choice.
 */
void tile_patch(Floor *floor, Patch patch);

#endif
