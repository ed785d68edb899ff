// The checker of Sudoku answers, and the disguises that make private tests.
#include "cover/sudoku/problem.h"

#include "tests/expect.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

#define TAIL "265498371189763452734125689398217564647589213512634897\n"
#define SOLVED "956341728873952146421876935" TAIL
#define PROPER "..6341728.73952146421876935" TAIL
#define TWOFOLD "95.34.72887395214642.87.935" TAIL
#define CLASHING "55........................." TAIL

static void each_kind_of_puzzle_has_its_line(void)
{
    expect_verdict(&cover_sudoku, PROPER TWOFOLD CLASHING,
                   SOLVED "many solutions \r\n\nno solution", VERDICT_AC, "");
}

static void each_fault_is_named(void)
{
    expect_verdict(&cover_sudoku, PROPER TWOFOLD, SOLVED SOLVED, VERDICT_WA,
                   "Puzzle 2 of 2: You printed one");
    expect_verdict(&cover_sudoku, PROPER, "many solutions\n", VERDICT_WA, "exactly one");
    expect_verdict(&cover_sudoku, CLASHING, "many solutions\n", VERDICT_WA, "has none");
    expect_verdict(&cover_sudoku, CLASHING, SOLVED, VERDICT_WA, "given as 5");
    expect_verdict(&cover_sudoku, PROPER, PROPER, VERDICT_WA, "column 1 blank");
    expect_verdict(&cover_sudoku, PROPER, "596341728873952146421876935" TAIL, VERDICT_WA,
                   "in one column");
    expect_verdict(&cover_sudoku, PROPER PROPER, SOLVED, VERDICT_PE, "no line");
    expect_verdict(&cover_sudoku, PROPER, SOLVED SOLVED, VERDICT_PE, "goes on");
    expect_verdict(&cover_sudoku, "123\n", "", VERDICT_BAD_INPUT, "has 3");
}

static void no_damaged_answer_is_accepted(void)
{
    static const char noise[] = "0123456789. x\n";
    Random random = {46};
    for (int round = 0; round < 500; round++) {
        char output[] = SOLVED;
        output[random_below(&random, SUDOKU_CELLS)] =
            noise[random_below(&random, sizeof noise)];
        Case test = {.input = PROPER};
        bool is_accepted = cover_sudoku.check(&test, output).verdict == VERDICT_AC;
        EXPECT(is_accepted == (strcmp(output, SOLVED) == 0), "%s is misjudged", output);
        picture_free(cover_sudoku.draw(&test, output, DRAW_FAILURE));
    }
}

static void a_disguise_keeps_the_number_of_solutions(void)
{
    char *puzzles[] = {CLASHING, PROPER, TWOFOLD};
    Random random = {46};
    for (uint64_t round = 0; round < 60; round++) {
        Case varied = cover_sudoku.vary(&(Case){.input = puzzles[round % 3]}, &random);
        EXPECT(strlen(varied.input) == (SUDOKU_CELLS + 1) * (round % 3 == 1 ? 1U : 2U), "%s",
               varied.input);
        Sudoku last = sudoku_of(varied.input + strlen(varied.input) - SUDOKU_CELLS - 1);
        EXPECT(sudoku_search(&last).found.count == 1, "no grid to print in %s", varied.input);
        varied.input[SUDOKU_CELLS + 1] = '\0';
        Sudoku puzzle = sudoku_of(varied.input);
        EXPECT(strcmp(varied.input, puzzles[round % 3]) != 0, "a disguise changed nothing");
        EXPECT(sudoku_search(&puzzle).found.count == round % 3, "%s", varied.input);
        free(varied.input);
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(each_kind_of_puzzle_has_its_line),
    UNIT_TEST(each_fault_is_named),
    UNIT_TEST(no_damaged_answer_is_accepted),
    UNIT_TEST(a_disguise_keeps_the_number_of_solutions),
    {0},
};
