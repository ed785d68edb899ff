/**
 * @file
 * Quadrants: cutting a square into four. Write these functions in quadrants.c.
 *
 * Every Cell is a cell of the whole floor, also when the square is only a part of it. Every
 * square given to these functions has a side of 2, 4, 8 or another power of two.
 */
#ifndef TROMINO_QUADRANTS_H
#define TROMINO_QUADRANTS_H

#include "../given/floor.h"

/** A square part of the floor. */
typedef struct {
    Cell corner; /**< Its top-left cell. */
    int side;    /**< It has this many rows, and as many columns. */
} Square;

/** The four quarters of a square, in reading order. Their values are 0, 1, 2 and 3. */
typedef enum {
    TOP_LEFT,    /**< The first rows and the first columns. */
    TOP_RIGHT,   /**< The first rows and the last columns. */
    BOTTOM_LEFT, /**< The last rows and the first columns. */
    BOTTOM_RIGHT /**< The last rows and the last columns. */
} Quadrant;

/** For loops over the quadrants. */
enum {
    QUADRANT_COUNT = 4 /**< How many there are. */
};

/** The given quadrant of @p square, as a square of its own. */
Square quadrant_square(Square square, Quadrant quadrant);

/** The quadrant of @p square that holds @p cell. The cell is inside the square. */
Quadrant quadrant_of(Square square, Cell cell);

/** The one cell of the given quadrant that touches the center point of @p square. */
Cell center_cell(Square square, Quadrant quadrant);

/** Ready-made: a quadrant's name, such as "top-left". */
static inline const char *quadrant_name(Quadrant quadrant)
{
    static const char *const names[] = {"top-left", "top-right", "bottom-left", "bottom-right"};
    return (unsigned)quadrant < QUADRANT_COUNT ? names[quadrant] : "no-quadrant";
}

#endif
