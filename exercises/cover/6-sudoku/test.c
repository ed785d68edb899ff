#include "sudoku.h"

#include "unit_test.h"

#include <string.h>

#define SOLVED                                                                                 \
    "956341728873952146421876935265498371189763452734125689398217564647589213512634897"

// What two different moves have to do with each other.
typedef enum {
    SAME_CELL,
    SAME_ROW,    // Equal digits, in different boxes.
    SAME_COLUMN, // Equal digits, in different boxes.
    SAME_BOX,    // Equal digits, in different rows and columns.
    SAME_TWICE,  // Equal digits, in one box and one line.
    FAR_APART,   // Equal digits that do not clash.
    UNRELATED    // Different digits in different cells.
} Relation;

static Relation relation(Move a, Move b)
{
    bool row = a.row == b.row, column = a.column == b.column;
    bool box = a.row / SUDOKU_BOX == b.row / SUDOKU_BOX &&
               a.column / SUDOKU_BOX == b.column / SUDOKU_BOX;
    if (row && column)
        return SAME_CELL;
    if (a.digit != b.digit)
        return UNRELATED;
    if (box)
        return row || column ? SAME_TWICE : SAME_BOX;
    return row ? SAME_ROW : column ? SAME_COLUMN : FAR_APART;
}

static bool share_an_item(const Instance *instance, int one, int other)
{
    Option a = instance_option(instance, one), b = instance_option(instance, other);
    for (int i = 0; i < a.size; i++)
        for (int j = 0; j < b.size; j++)
            if (a.items[i] == b.items[j])
                return true;
    return false;
}

static Instance encode_empty(Move moves[SUDOKU_MAX_MOVES])
{
    Instance instance = sudoku_encode(&(Sudoku){0}, moves);
    EXPECT(instance.option_count == SUDOKU_MAX_MOVES,
           "the empty grid allows 729 moves, but its instance has %d options",
           instance.option_count);
    bool seen[SUDOKU_SIDE][SUDOKU_SIDE][SUDOKU_SIDE + 1] = {0};
    for (int number = 0; number < SUDOKU_MAX_MOVES; number++) {
        Move move = moves[number];
        EXPECT(move.row >= 0 && move.row < SUDOKU_SIDE && move.column >= 0 &&
                   move.column < SUDOKU_SIDE && move.digit >= 1 && move.digit <= SUDOKU_SIDE,
               "moves[%d] is a %d at (%d, %d); digits run from 1, rows and columns from 0",
               number, move.digit, move.row, move.column);
        EXPECT(!seen[move.row][move.column][move.digit], "a %d at (%d, %d) is in moves twice",
               move.digit, move.row, move.column);
        seen[move.row][move.column][move.digit] = true;
    }
    return instance;
}

static void expect_pairs(Relation kind, bool clash)
{
    Move moves[SUDOKU_MAX_MOVES] = {0};
    Instance instance = encode_empty(moves);
    for (int i = 0; i < SUDOKU_MAX_MOVES; i++)
        for (int j = 0; j < i; j++)
            if (relation(moves[i], moves[j]) == kind)
                EXPECT(share_an_item(&instance, i, j) == clash,
                       "a %d at (%d, %d) and a %d at (%d, %d), counted from 0, %s",
                       moves[j].digit, moves[j].row, moves[j].column, moves[i].digit,
                       moves[i].row, moves[i].column,
                       clash ? "clash, but their options share no item"
                             : "do not clash, but their options share an item");
    instance_free(&instance);
}

static void expect_answer(const char *line, Solutions due)
{
    static const char *const names[] = {"SOLUTIONS_NONE", "SOLUTIONS_ONE", "SOLUTIONS_MANY"};
    SudokuFile file;
    InputError error;
    EXPECT(sudoku_file_parse(line, &file, &error), "%s", error.message);
    Sudoku solution = {0};
    Solutions got = sudoku_solve(&file.puzzles[0], &solution);
    sudoku_file_free(&file);
    EXPECT(got == due, "for %s sudoku_solve returned %s, but %s is due", line,
           got <= SOLUTIONS_MANY ? names[got] : "another number", names[due]);
    char digits[SUDOKU_CELLS + 1];
    sudoku_to_line(&solution, digits);
    EXPECT(due != SOLUTIONS_ONE || strcmp(digits, SOLVED) == 0,
           "the solution came back as %s, but %s is due", digits, SOLVED);
}

static void the_empty_grid_has_324_items_and_729_options(void)
{
    Move moves[SUDOKU_MAX_MOVES] = {0};
    Instance instance = encode_empty(moves);
    EXPECT(instance.item_count == 324 && instance.primary_count == 324,
           "the empty grid has %d primary and %d secondary items, but 324 and 0 are due",
           instance.primary_count, instance.item_count - instance.primary_count);
    instance_free(&instance);
}

static void two_digits_in_a_cell_clash(void)
{
    expect_pairs(SAME_CELL, true);
}

static void equal_digits_in_a_row_clash(void)
{
    expect_pairs(SAME_ROW, true);
}

static void equal_digits_in_a_column_clash(void)
{
    expect_pairs(SAME_COLUMN, true);
}

static void equal_digits_in_a_box_clash(void)
{
    expect_pairs(SAME_BOX, true);
}

static void equal_digits_elsewhere_do_not_clash(void)
{
    expect_pairs(FAR_APART, false);
}

static void different_digits_in_different_cells_do_not_clash(void)
{
    expect_pairs(UNRELATED, false);
}

static void one_solution_is_told_from_none_and_from_two(void)
{
    expect_answer(
        ".5...17...73..2.4...1....3.....9...1.8.76...2......6.9....1.5..6...89...5....4...",
        SOLUTIONS_ONE);
    expect_answer(
        "..8.4..........9.77.......6...9.7.5.37...5..2.65.8....61...93....341...5......2..",
        SOLUTIONS_NONE);
    expect_answer(
        "95.34.72887395214642.87.935265498371189763452734125689398217564647589213512634897",
        SOLUTIONS_MANY);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(two_digits_in_a_cell_clash),
    UNIT_TEST(equal_digits_in_a_row_clash),
    UNIT_TEST(equal_digits_in_a_column_clash),
    UNIT_TEST(equal_digits_in_a_box_clash),
    UNIT_TEST(equal_digits_elsewhere_do_not_clash),
    UNIT_TEST(different_digits_in_different_cells_do_not_clash),
    UNIT_TEST(the_empty_grid_has_324_items_and_729_options),
    UNIT_TEST(one_solution_is_told_from_none_and_from_two),
    {0},
};
