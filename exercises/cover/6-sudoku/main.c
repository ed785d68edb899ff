// Ready-made: reads a file of puzzles, and prints a line for each.
#include "sudoku.h"

#include <stdlib.h>

static void answer(const Sudoku *puzzle)
{
    Sudoku solution = {0};
    Solutions solutions = sudoku_solve(puzzle, &solution);
    if (solutions == SOLUTIONS_ONE) {
        char line[SUDOKU_CELLS + 1];
        sudoku_to_line(&solution, line);
        puts(line);
    } else {
        puts(solutions == SOLUTIONS_NONE ? "no solution" : "many solutions");
    }
}

int main(void)
{
    SudokuFile file;
    InputError error;
    if (!sudoku_file_read(stdin, &file, &error))
        return input_refuse(&error);
    for (int i = 0; i < file.count; i++)
        answer(&file.puzzles[i]);
    sudoku_file_free(&file);
    return EXIT_SUCCESS;
}
