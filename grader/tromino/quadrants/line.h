/**
 * @file
 * The line in which the second and third stages describe a quadrant, such as
 * `top-right corner 1 3 side 2 center 2 3`, and the geometry that says what is due.
 *
 * Positions count from 0 here. A position is an array indexed by Axis, so that one rule serves
 * rows and columns. A quadrant is 0 to 3, in reading order.
 */
#ifndef TROMINO_QUADRANTS_LINE_H
#define TROMINO_QUADRANTS_LINE_H

#include "tromino/tiling/floor.h"
#include "unit/problem.h"

/** An index into a position. */
typedef enum {
    AXIS_ROW,    /**< Downwards. */
    AXIS_COLUMN, /**< Rightwards. */
    AXIS_COUNT
} Axis;

/** A square, and one cell that goes with it. A student's numbers may be anything. */
typedef struct {
    int quadrant;                 /**< Which it is of its parent; -1 for `no-quadrant`. */
    long long corner[AXIS_COUNT]; /**< Its top-left cell. */
    long long side;               /**< Its side. */
    long long cell[AXIS_COUNT];   /**< Its center cell, or its occupied cell. */
} QuadrantLine;

/** The whole floor, with the pillar as its cell. */
QuadrantLine quadrant_whole(TilingTask task);

/** A quadrant's name, such as "top-left". */
const char *quadrant_word(int quadrant);

/** 1 if the quadrant is in the bottom half or the right half, as @p axis asks; else 0. */
int quadrant_half(int quadrant, Axis axis);

/** The quadrant that mirrors this one across the main diagonal. */
int quadrant_mirror(int quadrant);

/** Whether @p cell is inside @p square. */
bool quadrant_holds(const QuadrantLine *square, const long long *cell);

/** The quadrant of @p square that holds @p cell. */
int quadrant_holding(const QuadrantLine *square, const long long *cell);

/** A quadrant of @p square, with its center cell. */
QuadrantLine quadrant_part(const QuadrantLine *square, int quadrant);

/** Whether two positions are equal. */
bool quadrant_same_cell(const long long *one, const long long *other);

/** Reads a line whose cell follows the word @p label. Gives AC, or PE with the reason. */
Judgement quadrant_line_read(const char **rest, const char *label, QuadrantLine *line);

/** AC if @p said has the corner and the side of @p due, a part of @p parent; else WA. */
Judgement quadrant_check_square(const QuadrantLine *parent, const QuadrantLine *due,
                                const QuadrantLine *said);

/** The most rows and columns that a picture shows. */
enum {
    QUADRANT_FAILURE_SIDE = 8,  /**< In a report. */
    QUADRANT_TERMINAL_SIDE = 16 /**< For `make show`. */
};

/**
 * Appends @p square as a numbered grid with dashed cuts between its quadrants. It shows the
 * rows and columns around @p focus that suit @p purpose; @p origin receives the first of each.
 */
Panel *quadrant_panel(Picture *picture, const QuadrantLine *square, const long long *focus,
                      DrawPurpose purpose, long long *origin);

/** The square of such a panel that shows @p cell, or null. */
Spot *quadrant_spot(const Panel *panel, const long long *origin, const long long *cell);

#endif
