// The tests of sudoku.c. Rows and columns count from 0.
#include "../given/test_helpers.h"
#include "sudoku.h"

#define SOLVED                                                                                 \
    "956341728873952146421876935265498371189763452734125689398217564647589213512634897"

enum {
    UNSET = -99
};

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

static Instance encode(const Sudoku *puzzle, Move moves[SUDOKU_MAX_MOVES])
{
    for (int number = 0; number < SUDOKU_MAX_MOVES; number++)
        moves[number] = (Move){UNSET, UNSET, UNSET};
    return sudoku_encode(puzzle, moves);
}

static Instance encode_empty(Move moves[SUDOKU_MAX_MOVES])
{
    Instance instance = encode(&(Sudoku){0}, moves);
    EXPECT(instance.option_count == SUDOKU_MAX_MOVES,
           "The empty grid allows 729 moves, but its instance has %d options. A blank cell "
           "gets an option for each digit from 1 to 9, both included.",
           instance.option_count);
    bool seen[SUDOKU_SIDE][SUDOKU_SIDE][SUDOKU_SIDE + 1] = {0};
    for (int number = 0; number < SUDOKU_MAX_MOVES; number++) {
        Move move = moves[number];
        EXPECT(move.digit != UNSET,
               "moves[%d] is never set. Store each move under the number that "
               "instance_add_option returns.",
               number);
        EXPECT(move.row >= 0 && move.row < SUDOKU_SIDE && move.column >= 0 &&
                   move.column < SUDOKU_SIDE && move.digit >= 1 && move.digit <= SUDOKU_SIDE,
               "moves[%d] is a %d at (%d, %d). A Move is a row and a column from 0, and then a "
               "digit from 1.",
               number, move.digit, move.row, move.column);
        EXPECT(!seen[move.row][move.column][move.digit], "A %d at (%d, %d) is in moves twice.",
               move.digit, move.row, move.column);
        seen[move.row][move.column][move.digit] = true;
    }
    return instance;
}

static void expect_pairs(Relation kind, bool clash, const char *advice)
{
    Move moves[SUDOKU_MAX_MOVES];
    Instance instance = encode_empty(moves);
    for (int i = 0; i < SUDOKU_MAX_MOVES; i++) {
        for (int j = 0; j < i; j++) {
            if (relation(moves[i], moves[j]) != kind)
                continue;
            int item = shared_item(&instance, i, j);
            EXPECT_CHECK(
                "clash-shares-item", item >= 0 || !clash,
                "A %d at (%d, %d) and a %d at (%d, %d), counted from 0, clash, but their "
                "options share no item. %s",
                moves[j].digit, moves[j].row, moves[j].column, moves[i].digit, moves[i].row,
                moves[i].column, advice);
            EXPECT(item < 0 || clash,
                   "A %d at (%d, %d) and a %d at (%d, %d), counted from 0, do not clash, but "
                   "both their options hold item %d (%s). %s",
                   moves[j].digit, moves[j].row, moves[j].column, moves[i].digit, moves[i].row,
                   moves[i].column, item, instance.names[item], advice);
        }
    }
    instance_free(&instance);
}

static const char *answer_fault(Solutions got, Solutions due)
{
    if (due == SOLUTIONS_MANY && got == SOLUTIONS_ONE)
        return "The visitor must return true at the first cover, so that the search goes on to "
               "a second.";
    if (got == SOLUTIONS_NONE)
        return "Search with a visitor that counts the covers. Does it count in the caller's "
               "own struct, through the pointer, and not in a copy?";
    return "No cover means SOLUTIONS_NONE, one means SOLUTIONS_ONE, and more mean "
           "SOLUTIONS_MANY. Does the count start at 0 for each puzzle?";
}

static const char *grid_fault(const Sudoku *grid)
{
    bool is_blank = true, is_transposed = true, is_text = true, is_low = true;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        int row = cell / SUDOKU_SIDE, column = cell % SUDOKU_SIDE, due = SOLVED[cell] - '0';
        is_blank &= grid->digit[row][column] == SUDOKU_BLANK;
        is_transposed &= grid->digit[column][row] == due;
        is_text &= grid->digit[row][column] == '0' + due;
        is_low &= grid->digit[row][column] == due - 1;
    }
    if (is_blank)
        return "Nothing is written. Does the visitor write through a pointer to `solution`, "
               "and not into a copy?";
    if (is_transposed)
        return "Rows and columns have changed places. It is digit[row][column].";
    if (is_text)
        return "The grid holds the numbers 1 to 9, not the characters '1' to '9'.";
    if (is_low)
        return "Every digit is too low by 1.";
    return "Write moves[options[i]] for each i below count. The givens leave gaps in the "
           "moves, so no formula leads from an option's number to its move.";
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
    EXPECT(got == due, "For the puzzle\n%s\nsudoku_solve returned %s, but %s is due. %s", line,
           got <= SOLUTIONS_MANY ? names[got] : "another number", names[due],
           answer_fault(got, due));
    char digits[SUDOKU_CELLS + 1];
    sudoku_to_line(&solution, digits);
    EXPECT(due != SOLUTIONS_ONE || same(digits, SOLVED),
           "The solution's first three rows:\n  yours  %.27s\n  due    %.27s\n%s", digits,
           SOLVED, grid_fault(&solution));
}

static const char *given_fault(int options_there, int options_in_all)
{
    if (options_there == 0)
        return "A given needs its own move, or nothing covers its cell. Keep the digit that "
               "equals the given, as a number from 1 to 9.";
    if (options_there == SUDOKU_SIDE - 1)
        return "The test is the wrong way round: keep the given digit, and leave out the other "
               "eight.";
    if (options_there == SUDOKU_SIDE && options_in_all < SUDOKU_MAX_MOVES)
        return "Some other cell has lost its moves. The given is puzzle->digit[row][column], "
               "with the row first.";
    return "Leave out the moves of the other eight digits.";
}

static void a_given_keeps_one_move(void)
{
    Sudoku puzzle = {0};
    puzzle.digit[1][7] = 5;
    Move moves[SUDOKU_MAX_MOVES];
    Instance instance = encode(&puzzle, moves);
    int there = 0, digit = 0;
    for (int number = 0; number < instance.option_count && number < SUDOKU_MAX_MOVES;
         number++) {
        EXPECT(
            moves[number].digit != UNSET,
            "With one given, moves[%d] is never set. The givens leave gaps in the moves, so "
            "store each under the number that instance_add_option returns, not by a formula.",
            number);
        if (moves[number].row == 1 && moves[number].column == 7) {
            there++;
            digit = moves[number].digit;
        }
    }
    EXPECT_EQUAL(
        "moves-of-given", there, 1,
        "With a 5 given at (1, 7), counted from 0, that cell has %d moves. It should have "
        "1. %s",
        there, given_fault(there, instance.option_count));
    EXPECT(digit == 5,
           "With a 5 given at (1, 7), counted from 0, that cell's only move is a %d. Givens "
           "and the digits of moves both run from 1.",
           digit);
    instance_free(&instance);
}

static void the_empty_grid_has_324_items_and_729_options(void)
{
    Move moves[SUDOKU_MAX_MOVES];
    Instance instance = encode_empty(moves);
    EXPECT(instance.item_count == 324 && instance.primary_count == 324,
           "The empty grid has %d primary and %d secondary items, but 324 and 0 are due: 81 of "
           "each of four kinds, and each must be met exactly once.",
           instance.primary_count, instance.item_count - instance.primary_count);
    instance_free(&instance);
}

static void two_digits_in_a_cell_clash(void)
{
    expect_pairs(SAME_CELL, true,
                 "Each move needs an item that depends on its row and its column, and not on "
                 "its digit.");
}

static void equal_digits_in_a_row_clash(void)
{
    expect_pairs(SAME_ROW, true,
                 "Each move needs an item that depends on its row and its digit only.");
}

static void equal_digits_in_a_column_clash(void)
{
    expect_pairs(SAME_COLUMN, true,
                 "Each move needs an item that depends on its column and its digit only.");
}

static void equal_digits_in_a_box_clash(void)
{
    expect_pairs(SAME_BOX, true,
                 "Each move needs an item that depends on its box and its digit only. A box "
                 "goes by row / 3 and column / 3.");
}

static void equal_digits_elsewhere_do_not_clash(void)
{
    expect_pairs(FAR_APART, false,
                 "Two different demands have the same item. Do the nine boxes get nine "
                 "numbers, and does each kind of demand have 81 items of its own?");
}

static void different_digits_in_different_cells_do_not_clash(void)
{
    expect_pairs(
        UNRELATED, false,
        "Two different demands have the same item. Does each kind of demand have 81 items of "
        "its own, and does a digit become 0 to 8 before it goes into a number?");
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
    UNIT_TEST(a_given_keeps_one_move),
    UNIT_TEST(one_solution_is_told_from_none_and_from_two),
    {0},
};
