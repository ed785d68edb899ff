/**
 * @file
 * Ready-made: sets of cells as bits, so that one instruction deals with 64 turtles.
 *
 * A set is an array of words. Declare one as `Word set[WORD_LIMIT]`, and use its first
 * `board->words` elements. Cell (r, c) is bit number r * columns + c, counted through the
 * array.
 */
#ifndef TURTLE_BOARD_H
#define TURTLE_BOARD_H

#include "maze.h"

#include <stdint.h>

/** 64 cells of a set. A bit is 1 if its cell is in the set. */
typedef uint64_t Word;

/** Sizes. */
enum {
    WORD_BITS = 64,                          /**< Cells in a word. */
    WORD_LIMIT = MAZE_CELL_LIMIT / WORD_BITS /**< Words in a set, for the largest maze. */
};

/** A maze as sets of cells. */
typedef struct {
    int rows;                                 /**< The maze's height. */
    int columns;                              /**< The maze's width. */
    int words;                                /**< Words in each of its sets. */
    Word floor[WORD_LIMIT];                   /**< The cells where a turtle may start. */
    Word open[DIRECTION_COUNT][WORD_LIMIT];   /**< The cells with no wall on each side. */
    Word inland[DIRECTION_COUNT][WORD_LIMIT]; /**< For board_slide(): those with a neighbor. */
} Board;

/** Fills in @p board for @p maze. */
void board_init(Board *board, const Maze *maze);

/** Whether @p set holds @p cell. */
bool board_has(const Board *board, const Word set[], Cell cell);

/** Puts @p cell into @p set. */
void board_put(const Board *board, Word set[], Cell cell);

/** How many cells @p set holds. */
int board_count(const Board *board, const Word set[]);

/**
 * Moves every cell of @p set one step in the given @p direction. It knows nothing of walls or
 * exits. A cell that slides off the edge of the maze is dropped.
 */
void board_slide(const Board *board, Word set[], Direction direction);

/** Draws @p set on standard error, with * for its cells. Use it to look for a bug. */
void board_print(const Board *board, const Word set[]);

#endif
