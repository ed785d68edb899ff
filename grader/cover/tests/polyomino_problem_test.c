// The grader's model of floors, and its checker.
#include "cover/polyominoes/problem.h"

#include "base/text.h"
#include "cover/polyominoes/answer.h"
#include "tests/expect.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

#define TWO_BY_THREE "###\n###\n"

// A full rectangle less the cell at this place in reading order, or less none for -1.
static FloorPlan rectangle(int rows, int columns, int pillar)
{
    Text text = {0};
    for (int at = 0; at < rows * columns; at++)
        text_addf(&text, "%c%s", at == pillar ? '.' : '#', (at + 1) % columns == 0 ? "\n" : "");
    FloorPlan plan;
    InputError error;
    EXPECT(plan_parse(text.data, &plan, &error), "%s", error.message);
    free(text.data);
    return plan;
}

static uint64_t tilings(int rows, int columns, int pillar)
{
    FloorPlan plan = rectangle(rows, columns, pillar);
    PolyominoSearch search = polyomino_search(&plan, REFERENCE_PATIENT);
    uint64_t count = search.found.count;
    polyomino_search_free(&search);
    plan_free(&plan);
    return count;
}

static void the_model_agrees_with_the_lesson(void)
{
    for (int pillar = 0; pillar < 16; pillar++)
        EXPECT(tilings(4, 4, pillar) == 1, "4 x 4, pillar %d", pillar);
    for (int pillar = 0; pillar < 25; pillar++)
        EXPECT((tilings(5, 5, pillar) > 0) == (pillar / 5 % 2 == 0 && pillar % 5 % 2 == 0),
               "5 x 5, pillar %d", pillar);
    for (int pillar = 0; pillar < 49; pillar++)
        EXPECT(tilings(7, 7, pillar) > 0, "7 x 7, pillar %d", pillar);
    EXPECT(tilings(8, 8, 10) == 5853, "8 x 8 with the pillar at (2, 3)");

    FloorPlan plan = rectangle(3, 20, -1);
    Instance instance = polyomino_instance(&plan);
    EXPECT(instance.item_count == 72 && instance.option_count == 1236, "3 x 20 has %d and %d",
           instance.item_count, instance.option_count);
    instance_free(&instance);
    plan_free(&plan);
}

static void any_valid_tiling_is_accepted(void)
{
    expect_verdict(&cover_polyominoes, TWO_BY_THREE, "2\n1 1 2\n1 2 2\n", VERDICT_AC, "");
    expect_verdict(&cover_polyominoes, TWO_BY_THREE, "2\r\n6 3 3 6 6 3", VERDICT_AC, "");
    expect_verdict(&cover_polyominoes, "first\n" TWO_BY_THREE, "1\n1 2 2\n1 1 2\n", VERDICT_AC,
                   "");
    expect_verdict(&cover_polyominoes, "###\n", "0\n", VERDICT_AC, "");
}

static void each_fault_is_named(void)
{
    expect_verdict(&cover_polyominoes, TWO_BY_THREE, "0\n", VERDICT_WA, "missed");
    expect_verdict(&cover_polyominoes, TWO_BY_THREE, "8\n1 1 2\n1 2 2\n", VERDICT_WA,
                   "counted twice");
    expect_verdict(&cover_polyominoes, TWO_BY_THREE, "2\n1 1 1\n2 2 2\n", VERDICT_WA,
                   "not an L-tromino");
    expect_verdict(&cover_polyominoes, TWO_BY_THREE, "2\n1 1 1\n1 1 1\n", VERDICT_WA,
                   "not an L-tromino");
    expect_verdict(&cover_polyominoes, TWO_BY_THREE, "2\n1 1 0\n1 0 0\n", VERDICT_WA,
                   "column 3 bare");
    expect_verdict(&cover_polyominoes, TWO_BY_THREE, "2\n1 1 2\n1 2\n", VERDICT_PE,
                   "Row 2, column 3");
    expect_verdict(&cover_polyominoes, "##\n#.\n", "1\n1 1\n1 1\n", VERDICT_WA, "no floor");
    expect_verdict(&cover_polyominoes, "first\n" TWO_BY_THREE, "0\n", VERDICT_WA, "has one");
    expect_verdict(&cover_polyominoes, "first\n" TWO_BY_THREE, "2\n1 1 2\n1 2 2\n", VERDICT_WA,
                   "0 or 1");
    expect_verdict(&cover_polyominoes, "pentominoes\n#####\n#####\n",
                   "1\n1 1 1 1 1\n2 2 2 2 2\n", VERDICT_WA, "piece I twice");
    expect_verdict(&cover_polyominoes, "#x\n", "0\n", VERDICT_BAD_INPUT, "'x'");
}

static void no_damaged_answer_is_accepted(void)
{
    static const char noise[] = "0123456 x-";
    Random random = {46};
    for (int round = 0; round < 2000; round++) {
        char output[] = "1\n2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5\n";
        char *at = &output[random_below(&random, sizeof output - 1)];
        char old = *at;
        *at = noise[random_below(&random, sizeof noise - 1)];
        bool is_harmless = *at == old || (old == '\n' && *at == ' ');
        Case test = {.input = "####\n##.#\n####\n####\n"};
        EXPECT((cover_polyominoes.check(&test, output).verdict == VERDICT_AC) == is_harmless,
               "%s is misjudged", output);
        picture_free(cover_polyominoes.draw(&test, output, DRAW_FAILURE));
    }
}

static void the_picture_marks_what_the_message_names(void)
{
    expect_in_picture(&cover_polyominoes, "##\n#.\n", "1\n1 1\n1 1\n", "[", 1);
    // One tile has a cell at each end of a floor that is too long to draw whole.
    Text floor = {0}, output = {0};
    text_repeat(&floor, "##\n", 12);
    text_add(&output, "1\n");
    for (int block = 0; block < 4; block++)
        text_addf(&output, "%d %d\n%d %d\n%d %d\n", 2 * block + 1, 2 * block + 1, 2 * block + 1,
                  2 * block + 2, 2 * block + 2, block < 3 ? 2 * block + 2 : 1);
    expect_in_picture(&cover_polyominoes, floor.data, output.data, "[", 4);
    free(floor.data);
    free(output.data);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(the_model_agrees_with_the_lesson),
    UNIT_TEST(any_valid_tiling_is_accepted),
    UNIT_TEST(each_fault_is_named),
    UNIT_TEST(no_damaged_answer_is_accepted),
    UNIT_TEST(the_picture_marks_what_the_message_names),
    {0},
};
