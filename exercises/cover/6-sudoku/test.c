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
        return "Does the search go on to a second cover, and does the answer depend on whether "
               "it finds one?";
    if (got == SOLUTIONS_NONE)
        return "If a visitor counts the covers, does it count in the caller's "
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
        return "Rows and columns may have changed places. It is digit[row][column].";
    if (is_text)
        return "The grid holds the numbers 1 to 9, not the characters '1' to '9'.";
    if (is_low)
        return "Every digit is too low by 1.";
    return "Is moves[options[i]] written for each i below count? The givens leave gaps in the "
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

// The digit of a cell in the solved grid, with all digits raised by `shift`. 9 wraps to 1.
static int solved_digit(int row, int column, int shift)
{
    return (SOLVED[row * SUDOKU_SIDE + column] - '1' + shift) % SUDOKU_SIDE + 1;
}

// Why the moves that agree with that grid are no cover that fills it. Empty if they are one.
static Words cover_fault(const Instance *instance, const Move *moves, const Sudoku *puzzle,
                         int shift)
{
    Words fault = {""};
    Sudoku filled = *puzzle;
    int chosen[SUDOKU_MAX_MOVES], count = 0;
    for (int number = 0; number < instance->option_count; number++) {
        Move move = moves[number];
        if (move.digit == solved_digit(move.row, move.column, shift)) {
            chosen[count++] = number;
            filled.digit[move.row][move.column] = (unsigned char)move.digit;
        }
    }
    for (int cell = 0; cell < SUDOKU_CELLS && fault.text[0] == '\0'; cell++) {
        int row = cell / SUDOKU_SIDE, column = cell % SUDOKU_SIDE;
        if (filled.digit[row][column] == SUDOKU_BLANK)
            say(&fault, "no option writes its %d at (%d, %d)", solved_digit(row, column, shift),
                row, column);
    }
    for (int item = 0; item < instance->item_count && fault.text[0] == '\0'; item++) {
        int times = times_held(instance, chosen, count, item);
        if (times > 1 || (times == 0 && item < instance->primary_count))
            say(&fault, "%d of its moves hold the %s item %d (%s)", times,
                item < instance->primary_count ? "primary" : "secondary", item,
                instance->names[item]);
    }
    return fault;
}

// Nine moves that all clash with each other are all the ways to meet one demand.
static bool is_always_used(const Instance *instance, int item)
{
    int moves = 0;
    for (int number = 0; number < instance->option_count; number++)
        moves += holds(instance, number, item);
    return moves == SUDOKU_SIDE;
}

static void a_solved_grid_is_a_cover(void)
{
    Move moves[SUDOKU_MAX_MOVES];
    Instance instance = encode_empty(moves);
    for (int shift = 0; shift < SUDOKU_SIDE; shift++) {
        Words fault = cover_fault(&instance, moves, &(Sudoku){0}, shift);
        EXPECT(fault.text[0] == '\0',
               "A solved grid should be a cover of the empty grid's instance, but %s. Does "
               "every solution meet that demand just once?",
               fault.text);
    }
    for (int number = 0; number < instance.option_count; number++)
        EXPECT(holds_a_primary(&instance, number),
               "The option of a %d at (%d, %d) holds no primary item, so no search would "
               "choose it.",
               moves[number].digit, moves[number].row, moves[number].column);
    for (int item = instance.primary_count; item < instance.item_count; item++)
        EXPECT(!is_always_used(&instance, item),
               "Item %d (%s) is secondary, but every solution uses it. Make it primary, so "
               "that the search can see when it has one option left, or none.",
               item, instance.names[item]);
    instance_free(&instance);
}

// Returns how many of the options are moves in the cell (1, 7).
static int expect_moves_noted(const Instance *instance, const Move *moves)
{
    EXPECT(instance->option_count <= SUDOKU_MAX_MOVES,
           "With one given there are %d options, and a grid has only 729 moves.",
           instance->option_count);
    int there = 0;
    for (int number = 0; number < instance->option_count; number++) {
        Move move = moves[number];
        EXPECT(move.row >= 0 && move.row < SUDOKU_SIDE && move.column >= 0 &&
                   move.column < SUDOKU_SIDE,
               "With one given, moves[%d] is no move of the grid. Is each move stored under "
               "the number that instance_add_option returns, and not by a formula?",
               number);
        there += move.row == 1 && move.column == 7;
    }
    return there;
}

// Of nine solved grids, each with another digit at (1, 7), only one solves the puzzle.
static void a_given_rules_out_the_other_digits(void)
{
    Sudoku puzzle = {0};
    puzzle.digit[1][7] = 5;
    Move moves[SUDOKU_MAX_MOVES];
    Instance instance = encode(&puzzle, moves);
    int there = expect_moves_noted(&instance, moves);
    for (int shift = 0; shift < SUDOKU_SIDE; shift++) {
        int digit = solved_digit(1, 7, shift);
        Words fault = cover_fault(&instance, moves, &puzzle, shift);
        bool is_lost = digit == 5 && fault.text[0] != '\0';
        EXPECT_CHECK(
            "given-has-no-move", !is_lost || there > 0,
            "With a 5 given at (1, 7), counted from 0, that cell has no move. A solved "
            "grid with a 5 there should be a cover, but %s.",
            fault.text);
        EXPECT(
            !is_lost,
            "With a 5 given at (1, 7), counted from 0, a solved grid with a 5 there should "
            "be a cover, but %s. Does the encoder read puzzle->digit[row][column], row first?",
            fault.text);
        EXPECT(digit == 5 || fault.text[0] != '\0',
               "With a 5 given at (1, 7), counted from 0, a solved grid with a %d there is "
               "still a cover. Does the encoder read puzzle->digit[row][column], row first?",
               digit);
    }
    instance_free(&instance);
}

static void two_digits_in_a_cell_clash(void)
{
    expect_pairs(SAME_CELL, true,
                 "What do the two compete for, and which of your items stands for it?");
}

static void equal_digits_in_a_row_clash(void)
{
    expect_pairs(SAME_ROW, true,
                 "Which demand would both of them meet, and does it have an item?");
}

static void equal_digits_in_a_column_clash(void)
{
    expect_pairs(SAME_COLUMN, true,
                 "Which demand would both of them meet, and does it have an item?");
}

static void equal_digits_in_a_box_clash(void)
{
    expect_pairs(SAME_BOX, true,
                 "Which demand would both of them meet? If it has an item, do both moves work "
                 "out the same number for it?");
}

static void equal_digits_elsewhere_do_not_clash(void)
{
    expect_pairs(FAR_APART, false,
                 "Two different demands may have the same item. Does each kind of demand have "
                 "a range of numbers to itself, and do the nine boxes get nine numbers?");
}

static void different_digits_in_different_cells_do_not_clash(void)
{
    expect_pairs(
        UNRELATED, false,
        "Does that item stand for something that only one move can do? If so, two demands may "
        "have the same number. Does a digit become 0 to 8 before it goes into one?");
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
    UNIT_TEST(a_solved_grid_is_a_cover),
    UNIT_TEST(a_given_rules_out_the_other_digits),
    UNIT_TEST(one_solution_is_told_from_none_and_from_two),
    {0},
};
