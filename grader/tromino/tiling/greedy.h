/**
 * @file
 * Recognizing floors that were laid first come, first served.
 */
#ifndef TROMINO_TILING_GREEDY_H
#define TROMINO_TILING_GREEDY_H

#include "tromino/tiling/evidence.h"

/**
 * How many tiles of these samples, which are all read, one greedy rule accounts for; 0 if no
 * rule fits them all. A rule scans from any corner, by rows or columns, straight or winding,
 * tries any shapes in a fixed order, and numbers the tiles as it goes. What it does once it is
 * stuck is left open.
 */
int tiling_greedy_tiles(const TilingSample *const *samples, size_t count);

#endif
