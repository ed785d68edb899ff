#include "cover/sudoku/problem.h"

#include <string.h>

SudokuClaim sudoku_next_claim(InputLines *output)
{
    InputLine line = {0};
    while (line.length == 0)
        if (!input_next_line(output, &line))
            return (SudokuClaim){.kind = CLAIM_MISSING};
    if (input_word_is(line, "no solution"))
        return (SudokuClaim){.kind = CLAIM_NONE};
    if (input_word_is(line, "many solutions"))
        return (SudokuClaim){.kind = CLAIM_MANY};
    if (line.length != SUDOKU_CELLS || strspn(line.start, ".0123456789") != SUDOKU_CELLS)
        return (SudokuClaim){.kind = CLAIM_GARBLED};
    SudokuClaim claim = {.kind = CLAIM_ONE};
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        SUDOKU_AT(&claim.grid, cell) =
            line.start[cell] == '.' ? SUDOKU_BLANK : line.start[cell] - '0';
    return claim;
}

Judgement sudoku_grid_check(const Sudoku *puzzle, const Sudoku *grid, int bad[2])
{
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int row = cell / SUDOKU_SIDE + 1, column = cell % SUDOKU_SIDE + 1;
        int given = SUDOKU_AT(puzzle, cell), digit = SUDOKU_AT(grid, cell);
        bad[0] = bad[1] = cell;
        if (digit == SUDOKU_BLANK)
            return rejected(VERDICT_WA, "Your grid leaves row %d, column %d blank.", row,
                            column);
        if (given != SUDOKU_BLANK && digit != given)
            return rejected(VERDICT_WA, "Row %d, column %d is given as %d, but you put %d.",
                            row, column, given, digit);
    }
    SudokuClash clash = sudoku_clash(grid);
    if (clash.house == NULL)
        return accepted();
    bad[0] = clash.one;
    bad[1] = clash.other;
    return rejected(VERDICT_WA,
                    "Your grid has %d twice in one %s: at row %d, column %d and at row %d, "
                    "column %d.",
                    SUDOKU_AT(grid, clash.one), clash.house, clash.one / SUDOKU_SIDE + 1,
                    clash.one % SUDOKU_SIDE + 1, clash.other / SUDOKU_SIDE + 1,
                    clash.other % SUDOKU_SIDE + 1);
}

Judgement sudoku_claim_check(const Sudoku *puzzle, const SudokuClaim *claim)
{
    static const char *const printed[] = {"\"no solution\"", "one solution",
                                          "\"many solutions\""};
    static const char *const truth[] = {"none", "exactly one", "more than one"};
    if (claim->kind == CLAIM_MISSING)
        return rejected(VERDICT_PE, "There is no line of output for it.");
    if (claim->kind == CLAIM_GARBLED)
        return rejected(VERDICT_PE, "Its line is not 81 digits, \"no solution\" or \"many "
                                    "solutions\".");
    if (claim->kind == CLAIM_ONE) {
        int bad[2];
        Judgement grid = sudoku_grid_check(puzzle, &claim->grid, bad);
        if (grid.verdict != VERDICT_AC)
            return grid;
    }
    ReferenceCount due = sudoku_search(puzzle).found;
    if (due.out_of_steps)
        return rejected(VERDICT_BAD_INPUT, "It is too hard for the checker.");
    if (due.count != (uint64_t)claim->kind)
        return rejected(VERDICT_WA, "You printed %s, but it has %s.", printed[claim->kind],
                        truth[due.count]);
    return accepted();
}

static Judgement judge(const SudokuFile *file, const char *output)
{
    InputLines lines = input_lines(output);
    for (int i = 0; i < file->count; i++) {
        SudokuClaim claim = sudoku_next_claim(&lines);
        Judgement one = sudoku_claim_check(&file->puzzles[i], &claim);
        if (one.verdict != VERDICT_AC)
            return rejected(one.verdict, "Puzzle %d of %d: %s", i + 1, file->count,
                            one.message);
    }
    if (sudoku_next_claim(&lines).kind != CLAIM_MISSING)
        return rejected(VERDICT_PE, "The output goes on after the last puzzle's line.");
    return accepted();
}

static Judgement check(const Case *test, const char *output)
{
    SudokuFile file;
    InputError error;
    if (!sudoku_file_parse(test->input, &file, &error))
        return rejected(VERDICT_BAD_INPUT, "%s", error.message);
    Judgement judgement = judge(&file, output);
    sudoku_file_free(&file);
    return judgement;
}

const Problem cover_sudoku = {
    .name = "cover-sudoku",
    .check = check,
    .generate = sudoku_generate,
    .vary = sudoku_vary,
    .propose = sudoku_propose,
    .draw = sudoku_draw,
};
