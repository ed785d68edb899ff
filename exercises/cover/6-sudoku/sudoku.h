/**
 * @file
 * Stage cover/6: Sudoku as exact cover.
 */
#ifndef COVER_SUDOKU_H
#define COVER_SUDOKU_H

#include "../3-dancing-links/links.h"
#include "../given/sudoku_file.h"

/** The moves on an empty grid: any digit in any cell. */
enum {
    SUDOKU_MAX_MOVES = SUDOKU_CELLS * SUDOKU_SIDE
};

/** One digit written in one cell. */
typedef struct {
    int row;    /**< From 0 to 8. */
    int column; /**< From 0 to 8. */
    int digit;  /**< From 1 to 9. */
} Move;

/** How many solutions a puzzle has. */
typedef enum {
    SOLUTIONS_NONE, /**< None, perhaps because two givens clash. */
    SOLUTIONS_ONE,  /**< Exactly one: a proper puzzle. */
    SOLUTIONS_MANY  /**< Two or more. */
} Solutions;

/**
 * The instance whose covers are the solutions of @p puzzle. Each option is a move, and
 * `moves[number]` is set to the move of the option with that number. On the empty grid every
 * move is an option, and two options share an item just when no solution has both moves.
 * The items, and the order of the options, are yours to choose. An item that every solution
 * uses must be primary, or the search is far too slow. The caller frees the result.
 */
Instance sudoku_encode(const Sudoku *puzzle, Move moves[SUDOKU_MAX_MOVES]);

/** How many solutions @p puzzle has. If exactly one, fills every cell of @p solution. */
Solutions sudoku_solve(const Sudoku *puzzle, Sudoku *solution);

#endif
