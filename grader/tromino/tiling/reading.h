/**
 * @file
 * Finding a floor in output that the checker refuses to read.
 */
#ifndef TROMINO_TILING_READING_H
#define TROMINO_TILING_READING_H

#include "tromino/tiling/floor.h"

/** What a cell holds when it was printed as something other than a number, such as `X`. */
#define TILING_SYMBOL INT64_MIN

/** Slips that can be undone on the output alone, as bits. */
typedef enum {
    SLIP_EXTRA_TEXT = 1,    /**< There is more than the floor. */
    SLIP_GLUED = 2,         /**< Numbers touch. */
    SLIP_PILLAR_MARK = 4,   /**< The pillar is not 0. */
    SLIP_TILE_ZERO = 8,     /**< One tile has the number 0. */
    SLIP_SHARED_NUMBER = 16 /**< Several tiles have one number. */
} TilingSlip;

/** How many numbers stand in exactly three cells that form an L. */
int tiling_count_tiles(const TilingFloor *floor);

/**
 * Fills @p floor with the square of its size that @p output shows, and @p slips with what had
 * to be undone to read it. False when the output shows no such square. A cell that is
 * left blank is sought first at the index @p pillar.
 */
bool tiling_read_leniently(TilingFloor *floor, const char *output, int pillar, unsigned *slips);

#endif
