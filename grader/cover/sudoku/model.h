/**
 * @file
 * The grader's own view of a Sudoku: its solutions, its clashes and its picture.
 */
#ifndef COVER_SUDOKU_MODEL_H
#define COVER_SUDOKU_MODEL_H

#include "cover/given/sudoku_file.h"
#include "cover/reference.h"
#include "draw/picture.h"

/** What a cell holds. Cells are numbered from 0 in reading order. */
#define SUDOKU_AT(grid, cell) ((grid)->digit[(cell) / SUDOKU_SIDE][(cell) % SUDOKU_SIDE])

/** What a search found. */
typedef struct {
    ReferenceCount found; /**< 0, 1 or 2 solutions. */
    Sudoku solutions[2];  /**< Those. */
} SudokuSearch;

/** Searches until a second solution is found, or there is none. */
SudokuSearch sudoku_search(const Sudoku *puzzle);

/** Two equal digits that must differ. */
typedef struct {
    const char *house; /**< What they share: "row", "column" or "box". Null if no clash. */
    int one;           /**< The earlier cell. */
    int other;         /**< The later cell. */
} SudokuClash;

/** The first clash among the filled cells. */
SudokuClash sudoku_clash(const Sudoku *grid);

/** The one puzzle of a @p text that is known to be legal. Anything else is fatal. */
Sudoku sudoku_of(const char *text);

/** Appends @p grid with walls around its boxes, and with the givens of @p puzzle tinted. */
Panel *sudoku_panel(Picture *picture, const Sudoku *puzzle, const Sudoku *grid);

#endif
