// Sudoku as exact cover: a move is an option, and its items are the demands that it meets.
#include "sudoku.h"

// TODO: your own types and helpers go here.

Instance sudoku_encode(const Sudoku *puzzle, Move moves[SUDOKU_MAX_MOVES])
{
    Instance instance = {0};
    // TODO: add the items, and an option for each move that the puzzle allows.
    (void)puzzle;
    (void)moves;
    return instance;
}

Solutions sudoku_solve(const Sudoku *puzzle, Sudoku *solution)
{
    // TODO: encode, and search with links_search() for as long as it takes to know.
    (void)puzzle;
    (void)solution;
    return SOLUTIONS_NONE;
}
