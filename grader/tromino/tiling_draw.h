/**
 * @file
 * Floors as pictures.
 */
#ifndef TROMINO_TILING_DRAW_H
#define TROMINO_TILING_DRAW_H

#include "tromino/tiling_floor.h"
#include "unit/problem.h"

/** What to stress in a drawing of a floor. */
typedef struct {
    int pillar;              /**< The pillar's index, or -1. It is drawn solid if it holds 0. */
    const TilingFlaw *flaws; /**< For each cell, whether to mark it; null marks none. */
    int focus;               /**< The index of the cell that a cropped floor must keep. */
    DrawPurpose purpose;     /**< How much room there is. */
} TilingView;

/**
 * Appends a panel with the tiles numbered, outlined and tinted. Unmarked zeros are left blank.
 * A floor that does not fit is cropped, and then its caption says which part is shown.
 */
Panel *tiling_floor_panel(Picture *picture, const TilingFloor *floor, TilingView view);

/** Problem::draw for the full problem. */
Picture *tiling_draw(const Case *test, const char *output, DrawPurpose purpose);

#endif
