/**
 * @file
 * A floor drawn with its tiles.
 */
#ifndef COVER_POLYOMINOES_PICTURE_H
#define COVER_POLYOMINOES_PICTURE_H

#include "cover/given/floor_plan.h"
#include "unit/problem.h"

/**
 * Appends the floor with @p tiles outlined and its fault marked, or bare if they are null.
 * Pentominoes show their letters. It is cropped as @p purpose requires.
 */
Panel *polyomino_panel(Picture *picture, const FloorPlan *plan, const int *tiles,
                       DrawPurpose purpose);

/** Problem::draw: the printed tiling, and one that was surely missed. */
Picture *polyomino_draw(const Case *test, const char *output, DrawPurpose purpose);

#endif
