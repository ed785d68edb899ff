// The input of N queens, and its checker.
#include "base/text.h"
#include "cover/queens/problem.h"

#include "tests/expect.h"
#include "unit_test.h"

#include <stdlib.h>

#include <string.h>

#define FOUR ".Q..\n...Q\nQ...\n..Q.\n"

static void the_input_is_read_however_it_is_saved(void)
{
    QueensInput input;
    InputError error;
    EXPECT(queens_input_parse("\xEF\xBB\xBF\r\n 16 \r\n\treduced", &input, &error) &&
               input.side == 16 && input.reduced,
           "16 reduced is misread");
    static const char *const illegal[] = {"",
                                          "0",
                                          "17",
                                          "-4",
                                          "4.5",
                                          "4 4",
                                          "reduced",
                                          "4294967300",
                                          "4x",
                                          "4 reduce",
                                          "4 reduced reduced"};
    for (size_t i = 0; i < COUNT_OF(illegal); i++)
        EXPECT(!queens_input_parse(illegal[i], &input, &error), "%s is accepted", illegal[i]);
}

static void the_model_has_the_known_counts(void)
{
    static const uint64_t due[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
    for (int side = 1; side <= (int)COUNT_OF(due); side++) {
        QueensSearch search = queens_search(side, (QueensRules){0}, REFERENCE_PATIENT);
        EXPECT(search.found.count == due[side - 1], "N = %d has %d", side,
               (int)search.found.count);
    }
}

static void any_valid_board_is_accepted(void)
{
    expect_verdict(&cover_queens, "4", "2\n" FOUR, VERDICT_AC, "");
    expect_verdict(&cover_queens, "4 reduced", "2\r\n. . Q .\r\nQ . . .\r\n. . . Q\r\n. Q . .",
                   VERDICT_AC, "");
    expect_verdict(&cover_queens, "3", "0\n", VERDICT_AC, "");
}

static void each_fault_is_named(void)
{
    expect_verdict(&cover_queens, "4", "1\n" FOUR, VERDICT_WA, "missed");
    expect_verdict(&cover_queens, "4", "4\n" FOUR, VERDICT_WA, "counted twice");
    expect_verdict(&cover_queens, "4", "2\nQ... .Q.. ..Q. ...Q", VERDICT_WA,
                   "share a diagonal");
    expect_verdict(&cover_queens, "4", "2\n.Q.. ...Q Q... ....", VERDICT_WA, "3 queens");
    expect_verdict(&cover_queens, "4", "2\n", VERDICT_PE, "0 squares");
    expect_verdict(&cover_queens, "4", "2\n" FOUR ".", VERDICT_PE, "nothing may follow");
    expect_verdict(&cover_queens, "4", "18446744073709551618\n" FOUR, VERDICT_PE, "must begin");
    expect_verdict(&cover_queens, "17", "0\n", VERDICT_BAD_INPUT, "from 1 to 16");
}

static void no_damaged_answer_is_accepted(void)
{
    static const char noise[] = "Q.013 x-";
    Random random = {46};
    for (int round = 0; round < 2000; round++) {
        char output[] = "2\n" FOUR;
        char *at = &output[random_below(&random, sizeof output - 1)];
        char old = *at;
        *at = noise[random_below(&random, sizeof noise - 1)];
        bool is_harmless = *at == old || (old == '\n' && *at == ' ');
        Case test = {.input = "4"};
        EXPECT((cover_queens.check(&test, output).verdict == VERDICT_AC) == is_harmless,
               "%s is misjudged", output);
        picture_free(cover_queens.draw(&test, output, DRAW_FAILURE));
    }
}

static void both_queens_are_drawn_however_far_apart(void)
{
    static const int columns[] = {0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 0};
    Text output = {0};
    text_add(&output, "1\n");
    for (size_t row = 0; row < COUNT_OF(columns); row++) {
        text_repeat(&output, ".", columns[row]);
        text_add(&output, "Q");
        text_repeat(&output, ".", 11 - columns[row]);
        text_add(&output, "\n");
    }
    expect_in_picture(&cover_queens, "12", output.data, "[Q]", 2);
    expect_in_picture(&cover_queens, "12", output.data, "⋮", 1);
    free(output.data);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(the_input_is_read_however_it_is_saved),
    UNIT_TEST(the_model_has_the_known_counts),
    UNIT_TEST(any_valid_board_is_accepted),
    UNIT_TEST(each_fault_is_named),
    UNIT_TEST(no_damaged_answer_is_accepted),
    UNIT_TEST(both_queens_are_drawn_however_far_apart),
    {0},
};
