#include "cover/sudoku/model.h"

enum {
    GIVEN_TINT = TINT_COUNT
};

static int box_of(int cell)
{
    return cell / (SUDOKU_BOX * SUDOKU_SIDE) * SUDOKU_BOX + cell % SUDOKU_SIDE / SUDOKU_BOX;
}

typedef struct {
    Instance instance;
    SudokuSearch search;
} Keeper;

// An option's first item is its cell, and its second tells its digit.
static bool keep(void *context, const int *options, int count)
{
    Keeper *keeper = context;
    Sudoku *solution = &keeper->search.solutions[keeper->search.found.count++];
    for (int i = 0; i < count; i++) {
        const int *items = instance_option(&keeper->instance, options[i]).items;
        SUDOKU_AT(solution, items[0]) = items[1] % SUDOKU_SIDE + 1;
    }
    return keeper->search.found.count < COUNT_OF(keeper->search.solutions);
}

SudokuSearch sudoku_search(const Sudoku *puzzle)
{
    Keeper keeper = {0};
    for (int item = 0; item < 4 * SUDOKU_CELLS; item++)
        instance_add_primary(&keeper.instance, "%d", item);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int houses[] = {cell / SUDOKU_SIDE, cell % SUDOKU_SIDE, box_of(cell)};
        for (int digit = 1; digit <= SUDOKU_SIDE; digit++) {
            int items[4] = {cell};
            for (int kind = 1; kind < 4; kind++)
                items[kind] = kind * SUDOKU_CELLS + houses[kind - 1] * SUDOKU_SIDE + digit - 1;
            if (SUDOKU_AT(puzzle, cell) == SUDOKU_BLANK || SUDOKU_AT(puzzle, cell) == digit)
                instance_add_option(&keeper.instance, items, 4);
        }
    }
    ReferenceCount found = cover_reference(&keeper.instance, REFERENCE_PATIENT, keep, &keeper);
    instance_free(&keeper.instance);
    keeper.search.found = found;
    return keeper.search;
}

SudokuClash sudoku_clash(const Sudoku *grid)
{
    for (int other = 0; other < SUDOKU_CELLS; other++) {
        for (int one = 0; one < other && SUDOKU_AT(grid, other) != SUDOKU_BLANK; one++) {
            if (SUDOKU_AT(grid, one) != SUDOKU_AT(grid, other))
                continue;
            if (one / SUDOKU_SIDE == other / SUDOKU_SIDE)
                return (SudokuClash){"row", one, other};
            if (one % SUDOKU_SIDE == other % SUDOKU_SIDE)
                return (SudokuClash){"column", one, other};
            if (box_of(one) == box_of(other))
                return (SudokuClash){"box", one, other};
        }
    }
    return (SudokuClash){0};
}

Sudoku sudoku_of(const char *text)
{
    SudokuFile file;
    InputError error;
    if (!sudoku_file_parse(text, &file, &error))
        fatal("a built-in Sudoku is malformed: %s", error.message);
    Sudoku puzzle = file.puzzles[0];
    sudoku_file_free(&file);
    return puzzle;
}

Panel *sudoku_panel(Picture *picture, const Sudoku *puzzle, const Sudoku *grid)
{
    Panel *panel = picture_add_panel(picture, SUDOKU_SIDE, SUDOKU_SIDE);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        Spot *spot = &panel->spots[cell];
        spot->piece = box_of(cell);
        spot->tint = SUDOKU_AT(puzzle, cell) != SUDOKU_BLANK ? GIVEN_TINT : 0;
        if (SUDOKU_AT(grid, cell) != SUDOKU_BLANK)
            spot_label(spot, "%d", SUDOKU_AT(grid, cell));
    }
    panel_outline(panel);
    return panel;
}
