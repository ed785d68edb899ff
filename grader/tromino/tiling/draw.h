/**
 * @file
 * Floors as pictures.
 */
#ifndef TROMINO_TILING_DRAW_H
#define TROMINO_TILING_DRAW_H

#include "tromino/tiling/floor.h"
#include "unit/problem.h"

/** Widths in a terminal. */
enum {
    TILING_LABEL_WIDTH = 6,   /**< Of the longest number that is shown whole. */
    TILING_MARGIN_WIDTH = 5,  /**< Of the rows' names, and the last wall. */
    TILING_FAILURE_WIDTH = 74 /**< Of a picture in a report. */
};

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

/** The first of @p size rows or columns to show, of @p side in all, so that @p center is in. */
int tiling_window_start(int center, int size, int side);

/** Appends a panel with @p output as it was printed, a word to a square, around its fault. */
void tiling_draw_words(Picture *picture, const char *output, int side);

/** Problem::draw for the full problem. */
Picture *tiling_draw(const Case *test, const char *output, DrawPurpose purpose);

#endif
