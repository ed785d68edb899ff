/**
 * @file
 * Ready-made: reading Sudoku puzzles in the layouts that people keep them in.
 *
 * A puzzle is one line of 81 cells, or nine lines of nine. A cell is a digit, with `.` or `0`
 * for a blank. Frames, separators, titles, `#` comments and a `:count:solution` tail are
 * skipped. docs/cover-puzzles.md has the details.
 */
#ifndef COVER_SUDOKU_FILE_H
#define COVER_SUDOKU_FILE_H

#include "../../given/input.h"

/** The sizes of a Sudoku, and the limits of a file. */
enum {
    SUDOKU_BOX = 3,                           /**< The side of a box. */
    SUDOKU_SIDE = 9,                          /**< The side of the grid. */
    SUDOKU_CELLS = SUDOKU_SIDE * SUDOKU_SIDE, /**< The cells of the grid. */
    SUDOKU_BLANK = 0,                         /**< What a cell holds before it is filled. */
    SUDOKU_MAX_PUZZLES = 1000000,             /**< The most puzzles in one file. */
    SUDOKU_MAX_BYTES = 200000000              /**< The longest file. */
};

/** A grid, filled or not. */
typedef struct {
    /** By row and column, both from 0: a digit from 1 to 9, or #SUDOKU_BLANK. */
    unsigned char digit[SUDOKU_SIDE][SUDOKU_SIDE];
} Sudoku;

/** The puzzles of one file. */
typedef struct {
    Sudoku *puzzles; /**< In the file's order. */
    int count;       /**< At least 1. */
} SudokuFile;

/**
 * Reads every puzzle in @p text. Givens that clash are not an error: such a puzzle has no
 * solution. On failure it fills @p error, and leaves nothing to free.
 */
bool sudoku_file_parse(const char *text, SudokuFile *file, InputError *error);

/** sudoku_file_parse() on all that @p stream holds. */
bool sudoku_file_read(FILE *stream, SudokuFile *file, InputError *error);

/** Frees the puzzles. */
void sudoku_file_free(SudokuFile *file);

/** Writes @p grid as 81 characters and a zero byte, with a dot for a blank. */
void sudoku_to_line(const Sudoku *grid, char line[SUDOKU_CELLS + 1]);

#endif
