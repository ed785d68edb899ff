/**
 * @file
 * Ready-made: reading a drawn floor.
 *
 * `#` or `o` is a cell, and `.` or a space is none. A line of words may come first:
 * `trominoes` or `pentominoes` chooses the pieces, and `first` asks for one tiling in place of
 * the count. Where no pieces are named, a floor of 60 cells gets the pentominoes, and any
 * other gets L-trominoes.
 */
#ifndef COVER_FLOOR_PLAN_H
#define COVER_FLOOR_PLAN_H

#include "../../given/input.h"

/** Limits and special values. */
enum {
    PLAN_MAX_SIDE = 256,      /**< The most rows of a drawing, and the most columns. */
    PLAN_MAX_BYTES = 1000000, /**< The longest file. */
    PLAN_NO_CELL = -1         /**< What plan_cell() says where there is no floor. */
};

/** What a floor is tiled with. Every piece may be turned and flipped. */
typedef enum {
    PIECES_TROMINOES,  /**< L-trominoes, as many as it takes. */
    PIECES_PENTOMINOES /**< The twelve pentominoes, each at most once. */
} PieceSet;

/** A floor, and what is asked about it. */
typedef struct {
    int rows;        /**< The drawing's height. */
    int columns;     /**< The length of its longest line. */
    int cell_count;  /**< How many cells it has: at least 1. */
    int *cells;      /**< Row by row; use plan_cell(). */
    PieceSet pieces; /**< What to tile it with. */
    bool first_only; /**< Whether the search stops at its first tiling. */
} FloorPlan;

/** Reads the floor in @p text. On failure it fills @p error, and leaves nothing to free. */
bool plan_parse(const char *text, FloorPlan *plan, InputError *error);

/** plan_parse() on all that @p stream holds. */
bool plan_read(FILE *stream, FloorPlan *plan, InputError *error);

/** Frees the cells. */
void plan_free(FloorPlan *plan);

/**
 * The number of the cell at @p row and @p column. All three count from 0, and cells are
 * numbered in reading order. Gives #PLAN_NO_CELL for a hole, and anywhere outside the drawing.
 */
int plan_cell(const FloorPlan *plan, int row, int column);

#endif
