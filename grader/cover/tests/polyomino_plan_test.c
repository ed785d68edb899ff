// The reader of drawn floors.
#include "cover/given/floor_plan.h"

#include "base/random.h"
#include "base/text.h"
#include "tests/expect.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

static FloorPlan parsed(const char *text)
{
    FloorPlan plan;
    InputError error;
    EXPECT(plan_parse(text, &plan, &error), "%.200s\nis refused: %s", text, error.message);
    return plan;
}

static void check_refusal(const char *text, long line, const char *cause)
{
    FloorPlan plan;
    InputError error;
    expect_refusal(text, plan_parse(text, &plan, &error), &error, line, cause);
}

static void every_way_of_saving_gives_the_same_floor(void)
{
    static const char *const texts[] = {
        ".##\n#.#\n#..\n",
        " oo\no o\no",
        "\xEF\xBB\xBF.##\r\n#.#\r\n#\r\n",
        "\n\n ##  \n\n# #\t\n#\n\n",
        "Trominoes\r.o#\r#.o\r#",
    };
    static const int due[] = {-1, 0, 1, 2, -1, 3, 4, -1, -1};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        FloorPlan plan = parsed(texts[i]);
        EXPECT(plan.rows == 3 && plan.columns == 3 && plan.cell_count == 5 &&
                   memcmp(plan.cells, due, sizeof due) == 0,
               "%s\nis misread", texts[i]);
        EXPECT(plan_cell(&plan, 0, 3) == PLAN_NO_CELL &&
                   plan_cell(&plan, 2, -1) == PLAN_NO_CELL,
               "a row runs on into the next");
        plan_free(&plan);
    }
}

static void the_heading_or_the_area_chooses_the_pieces(void)
{
    static const struct {
        const char *heading;
        int cells;
        PieceSet pieces;
        bool first_only;
    } table[] = {
        {"", 60, PIECES_PENTOMINOES, false},
        {"", 15, PIECES_TROMINOES, false},
        {"first\n", 60, PIECES_PENTOMINOES, true},
        {"tromino\n", 60, PIECES_TROMINOES, false},
        {" FIRST, Pentominoes \n", 15, PIECES_PENTOMINOES, true},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        Text text = {0};
        text_add(&text, table[i].heading);
        text_repeat(&text, "ooo\n", table[i].cells / 3);
        FloorPlan plan = parsed(text.data);
        EXPECT(plan.pieces == table[i].pieces && plan.first_only == table[i].first_only &&
                   plan.cell_count == table[i].cells,
               "%s\nis misread", text.data);
        plan_free(&plan);
        free(text.data);
    }
}

static void damage_gets_its_line_and_cause(void)
{
    check_refusal("", 0, "no cell");
    check_refusal("first\n...\n", 0, "no cell");
    check_refusal("##\n\n#x\n", 3, "column 2 has 'x'");
    check_refusal("X##\n", 1, "column 1 has 'X'");
    check_refusal("OOO\n", 1, "column 1 has 'O'");
    check_refusal("\t##\n", 1, "a tab");
    check_refusal("#█\n", 1, "not ASCII");
    check_refusal("dominoes\n##\n", 1, "\"dominoes\" is not");
    check_refusal("trominoes pentominoes\n##\n", 1, "not both");
}

static void the_limits_are_exact(void)
{
    Text wide = {0}, tall = {0};
    text_repeat(&wide, "#", PLAN_MAX_SIDE);
    for (int row = 0; row < PLAN_MAX_SIDE; row++)
        text_addf(&tall, "%s\n", wide.data);
    FloorPlan plan = parsed(tall.data);
    EXPECT(plan.cell_count == PLAN_MAX_SIDE * PLAN_MAX_SIDE, "%d cells", plan.cell_count);
    plan_free(&plan);
    text_add(&wide, "#");
    text_add(&tall, "#");
    check_refusal(wide.data, 1, "limit of 256 columns");
    check_refusal(tall.data, PLAN_MAX_SIDE + 1, "limit of 256 rows");
    free(wide.data);
    free(tall.data);
}

static void random_text_gives_its_cells_or_a_cause(void)
{
    static const char *const parts[] = {"#", "#", "o", ".", " ", "\n", "\r\n", "##", "\t", "x"};
    Random random = {46};
    for (int round = 0; round < 5000; round++) {
        Text text = {0};
        text_add(&text, round % 4 == 0 ? "first" : "");
        for (int count = random_below(&random, 14); count > 0; count--)
            text_add(&text, parts[random_below(&random, COUNT_OF(parts))]);
        char *drawing = text_take(&text);
        int marks = 0;
        for (const char *at = drawing; *at != '\0'; at++)
            marks += *at == '#' || *at == 'o';
        FloorPlan plan;
        InputError error = {0};
        if (plan_parse(drawing, &plan, &error))
            EXPECT(plan.cell_count == marks, "%s\nhas %d cells", drawing, plan.cell_count);
        else
            EXPECT(error.message[0] != '\0' && plan.cells == NULL, "%s\nhas no cause", drawing);
        plan_free(&plan);
        free(drawing);
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(every_way_of_saving_gives_the_same_floor),
    UNIT_TEST(the_heading_or_the_area_chooses_the_pieces),
    UNIT_TEST(damage_gets_its_line_and_cause),
    UNIT_TEST(the_limits_are_exact),
    UNIT_TEST(random_text_gives_its_cells_or_a_cause),
    {0},
};
