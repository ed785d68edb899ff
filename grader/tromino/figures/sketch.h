/**
 * @file
 * Shorthands for the tromino lessons' figures.
 */
#ifndef TROMINO_FIGURES_SKETCH_H
#define TROMINO_FIGURES_SKETCH_H

#include "unit/figure.h"

/**
 * Appends a grid drawn as text, with `/` between rows. A `.` is a bare cell, `!` a bare cell
 * that is marked, `#` the pillar, and a space no cell. A digit is a tile with that number, and
 * a letter a tile without one. The caption may be null.
 */
Panel *sketch_floor(Picture *picture, const char *caption, const char *rows);

/**
 * Appends a floor on which the recursion has laid the tiles of its first @p levels levels,
 * numbered in the order of laying. The pillar's @p row and @p column count from 1.
 */
Panel *sketch_levels(Picture *picture, const char *caption, int side, int row, int column,
                     int levels);

/** Draws dashed cuts that part the grid into squares of this side. */
void sketch_cuts(Panel *panel, int side);

/** Tints the square with this corner, counted from 0, and this side. */
void sketch_tint(Panel *panel, int row, int column, int side, int tint);

/** Marks every cell of the tile that sketch_floor() drew from this character. */
void sketch_mark(Panel *panel, char tile);

/** Takes the numbers off the tiles. */
void sketch_unlabel(Panel *panel);

#endif
