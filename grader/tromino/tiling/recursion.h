/**
 * @file
 * Where a program's floors first part from the induction's, and what that says of its recursion.
 */
#ifndef TROMINO_TILING_RECURSION_H
#define TROMINO_TILING_RECURSION_H

#include "tromino/tiling/evidence.h"

/** The ways in which floors go wrong that have a name. */
typedef enum {
    PATTERN_NONE,     /**< The small floors are right, or are wrong in some other way. */
    PATTERN_TURNED,   /**< The first tile is wrong for every pillar of some quadrant. */
    PATTERN_BORDER,   /**< A pillar beside a border is taken to be across it. */
    PATTERN_BARE,     /**< Whole quadrants are bare, and all the rest is right. */
    PATTERN_ORIGIN,   /**< Only squares away from the floor's corner go wrong. */
    PATTERN_ALL_FREE, /**< Each quadrant is right with the pillar, and goes wrong without. */
    PATTERN_ONE_CALL  /**< One quadrant alone goes wrong, or the pillar's alone. */
} TilingPattern;

/** The pattern of the program's floors up to k = 3. Worked out once for a probe. */
TilingPattern tiling_pattern(Probe *probe);

#endif
