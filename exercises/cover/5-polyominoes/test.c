// The tests of shapes.c and encode.c. Cells are (row,column), counted from 0.
#include "../given/test_helpers.h"
#include "polyominoes.h"

#include <limits.h>

#define TEN "##########\n"
#define SIX_BY_TEN TEN TEN TEN TEN TEN TEN

enum {
    UNUSED = -77 // In the cells that a shape does not have.
};

// The cells as they stand, such as "(0,0) (1,0) (1,1)".
static Words listed(Shape shape)
{
    Words words = {""};
    for (int i = 0; i < shape.size && i < SHAPE_MAX_CELLS; i++)
        say(&words, "%s(%d,%d)", i > 0 ? " " : "", shape.cells[i].row, shape.cells[i].column);
    return words;
}

// The shape's rows, wherever it lies, each on a line of its own.
static Words drawn(Shape shape)
{
    EXPECT(shape.size >= 1 && shape.size <= SHAPE_MAX_CELLS,
           "A shape came back with size %d. Does it start as a copy of the whole shape?",
           shape.size);
    long top = INT_MAX, left = INT_MAX, bottom = INT_MIN, right = INT_MIN;
    for (int i = 0; i < shape.size; i++) {
        Offset cell = shape.cells[i];
        top = cell.row < top ? cell.row : top;
        bottom = cell.row > bottom ? cell.row : bottom;
        left = cell.column < left ? cell.column : left;
        right = cell.column > right ? cell.column : right;
    }
    EXPECT(bottom - top < SHAPE_MAX_CELLS && right - left < SHAPE_MAX_CELLS,
           "The cells %s have come apart. Is every cell moved in the same way?",
           listed(shape).text);
    Words words = {""};
    long width = right - left + 2;
    for (long at = 0; at < (bottom - top + 1) * width; at++)
        words.text[at] = at % width == width - 1 ? '\n' : '.';
    for (int i = 0; i < shape.size; i++)
        words.text[(shape.cells[i].row - top) * width + shape.cells[i].column - left] = '#';
    return words;
}

static const Shape letter_l = {'L', 5, {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}}};

// What a move did to the L, if it made one of its other poses.
static const char *move_made(Shape moved)
{
    static const char *const poses[][2] = {
        {"#.\n#.\n#.\n##\n",
         "Nothing has moved. Might a copy of each cell be changed, and not the cell itself?"},
        {"####\n#...\n", "That is a quarter turn clockwise."},
        {"##\n.#\n.#\n.#\n", "That is half a turn: both numbers have changed their sign."},
        {"...#\n####\n", "That is a quarter turn counterclockwise. Rows grow downwards, so the "
                         "minus may be on the wrong number."},
        {".#\n.#\n.#\n##\n", "That is the mirror image, with left and right exchanged."},
        {"##\n#.\n#.\n#.\n",
         "That exchanges top and bottom. Left and right are in the column."},
        {"####\n...#\n", "That is a mirror image: row and column have only changed places. In "
                         "a turn, one of them changes its sign too."},
        {"#...\n####\n", "That is a mirror image: row and column have changed places and both "
                         "their signs. In a turn, only one sign changes."},
    };
    for (size_t i = 0; i < sizeof poses / sizeof poses[0]; i++)
        if (same(drawn(moved).text, poses[i][0]))
            return poses[i][1];
    return "Is every cell moved, the first and the last too?";
}

static void expect_move(const char *name, Shape moved, const char *due)
{
    bool is_stacked = false;
    for (int i = 0; i < moved.size && i < SHAPE_MAX_CELLS; i++)
        for (int j = 0; j < i; j++)
            is_stacked |= moved.cells[i].row == moved.cells[j].row &&
                          moved.cells[i].column == moved.cells[j].column;
    EXPECT(!is_stacked,
           "%s moved the cells %s to %s, so that two lie in one place. Is one of a cell's "
           "numbers overwritten before it is read?",
           name, listed(letter_l).text, listed(moved).text);
    EXPECT(same(drawn(moved).text, due), "%s of\n%sshould be\n%sbut came back as\n%s%s", name,
           drawn(letter_l).text, due, drawn(moved).text, move_made(moved));
}

static void a_turn_is_a_quarter_clockwise(void)
{
    expect_move("shape_turned", shape_turned(letter_l), "####\n#...\n");
}

static void a_flip_exchanges_left_and_right(void)
{
    expect_move("shape_flipped", shape_flipped(letter_l), ".#\n.#\n.#\n##\n");
}

static const char *normal_form_fault(Shape shape, Shape got)
{
    Offset least = got.cells[0];
    bool are_rows_sorted = true;
    for (int i = 1; i < shape.size; i++) {
        are_rows_sorted = are_rows_sorted && got.cells[i - 1].row <= got.cells[i].row;
        least.row = got.cells[i].row < least.row ? got.cells[i].row : least.row;
        least.column = got.cells[i].column < least.column ? got.cells[i].column : least.column;
    }
    if (least.row == UNUSED || least.row == -UNUSED)
        return "Are cells past the first `size` used? Those hold garbage.";
    if (same(listed(got).text, listed(shape).text) && least.row > 0)
        return "The least row and column may be above 0. Does the search for them start from "
               "0, and not from the first cell?";
    if (least.row != 0 || least.column != 0)
        return "It is not in the corner. Find the least row and the least column each by "
               "itself, with no `else` between the tests, and then subtract them from every "
               "cell.";
    if (!same(drawn(got).text, drawn(shape).text))
        return "It is another shape. Do all cells move by the same amount, and does the sort "
               "exchange whole cells?";
    if (are_rows_sorted)
        return "The cells of one row must be in the order of their columns.";
    return "Sort the cells by row first, the lowest in front. One pass over them is not "
           "enough.";
}

static void the_normal_form_is_in_the_corner_and_in_reading_order(void)
{
    static const struct {
        Shape shape;
        const char *due;
    } cases[] = {
        {{'L', 3, {{0, 0}, {0, 1}, {1, 0}, {UNUSED, UNUSED}, {UNUSED, UNUSED}}},
         "(0,0) (0,1) (1,0)"},
        {{'L', 3, {{-4, -2}, {-4, -1}, {-3, -2}}}, "(0,0) (0,1) (1,0)"},
        {{'L', 3, {{7, 5}, {7, 6}, {8, 5}}}, "(0,0) (0,1) (1,0)"},
        {{'L', 3, {{8, 7}, {7, 7}, {8, 6}}}, "(0,1) (1,0) (1,1)"},
        {{'L', 3, {{6, 6}, {5, 5}, {5, 6}}}, "(0,0) (0,1) (1,1)"},
        {{'I', 5, {{4, 0}, {3, 0}, {2, 0}, {1, 0}, {0, 0}}}, "(0,0) (1,0) (2,0) (3,0) (4,0)"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Shape got = shape_normalized(cases[i].shape);
        EXPECT(same(listed(got).text, cases[i].due),
               "The normal form of %s is %s, but came back as %s. %s",
               listed(cases[i].shape).text, cases[i].due, listed(got).text,
               normal_form_fault(cases[i].shape, got));
    }
}

static const char *orientations_fault(int count, int due)
{
    if (count > due)
        return "Some are the same shape. Compare each new normal form with all those that you "
               "have kept.";
    if (count == 4 && due == 8)
        return "That is half of them. Does the flipped piece get its four turns too? "
               "A flip gives a new shape, and leaves the old one as it was.";
    return "Each face needs four turns in a row, with one flip between the faces. Does each "
           "turn start from the one before? And two shapes "
           "are the same only if all their rows and all their columns agree.";
}

static void each_orientation_is_listed_once(void)
{
    static const int due[PENTOMINO_COUNT + 1] = {8, 2, 8, 8, 8, 4, 4, 4, 4, 1, 8, 4, 4};
    for (int piece = 0; piece <= PENTOMINO_COUNT; piece++) {
        Shape shape = piece < PENTOMINO_COUNT ? pentominoes[piece] : l_tromino;
        Shape orientations[SHAPE_MAX_ORIENTATIONS] = {0};
        int count = shape_orientations(shape, orientations);
        EXPECT(count == due[piece],
               "The piece %c\n%scan lie in %d ways, but shape_orientations found %d. %s",
               shape.name, drawn(shape).text, due[piece], count,
               orientations_fault(count, due[piece]));
        for (int i = 0; i < count; i++) {
            EXPECT(same(listed(orientations[i]).text,
                        listed(shape_normalized(orientations[i])).text),
                   "Orientation %d of the piece %c is %s. That is not in normal form.", i,
                   shape.name, listed(orientations[i]).text);
            for (int j = 0; j < i; j++)
                EXPECT(!same(drawn(orientations[i]).text, drawn(orientations[j]).text),
                       "Orientations %d and %d of the piece %c are both\n%s", j, i, shape.name,
                       drawn(orientations[i]).text);
        }
    }
}

static void expect_option(const char *name, const FloorPlan *plan, const Instance *instance,
                          int number)
{
    bool is_tromino = plan->pieces == PIECES_TROMINOES;
    Option option = instance_option(instance, number);
    int cells = 0, due = is_tromino ? l_tromino.size : SHAPE_MAX_CELLS;
    for (int i = 0; i < option.size; i++)
        cells += option.items[i] < plan->cell_count;
    EXPECT(cells == due,
           "For %s, option %d holds %d of the floor's cells, but the piece has %d. %s", name,
           number, cells, due,
           cells == 0 ? "Might the loop run past the last orientation?"
           : cells == (is_tromino ? SHAPE_MAX_CELLS : l_tromino.size)
               ? "Let plan->pieces choose the pieces, and a shape's `size` say how many cells "
                 "it has."
           : cells < due
               ? "A placement counts only if every cell of the piece lands on the floor."
               : "A piece's own item must be numbered after all the cells.");
    EXPECT(option.size == due + !is_tromino,
           "For %s, option %d has %d items besides its cells. %s", name, number,
           option.size - due,
           is_tromino ? "A tromino has none, since there is no end of them."
                      : "A pentomino has one: the item of its piece.");
}

static const char *placements_fault(const FloorPlan *plan, const Instance *instance, int due)
{
    if (instance->option_count > due)
        return "Some placement may be added twice, or may not be the piece's shape.";
    if (instance->option_count == 0 && plan_cell(plan, 0, 0) == PLAN_NO_CELL)
        return "The top left corner of a piece's rectangle need not be on the floor: only its "
               "cells must.";
    if (instance->option_count == 0)
        return "Lay the pieces that plan->pieces names, and add an option wherever one fits.";
    if (instance->latest[0] < 0)
        return "No option holds cell 0. That is a cell like any other; only PLAN_NO_CELL is "
               "none.";
    if (instance->latest[plan->cell_count - 1] < 0)
        return "No option holds the last cell. Is each orientation tried in all plan->rows "
               "rows and plan->columns columns, and does the row always come first?";
    return "Some are missing. Each orientation must be tried in every row and column.";
}

// The caller frees the instance.
static Instance expect_instance(const char *name, const char *drawing, int options)
{
    FloorPlan plan;
    InputError error;
    EXPECT(plan_parse(drawing, &plan, &error), "%s", error.message);
    Instance instance = polyominoes_encode(&plan);
    for (int number = 0; number < instance.option_count; number++)
        expect_option(name, &plan, &instance, number);
    bool needs_all = plan.pieces == PIECES_PENTOMINOES && plan.cell_count == 60;
    int extra = instance.primary_count - plan.cell_count;
    EXPECT(extra == 0 || (needs_all && extra == PENTOMINO_COUNT),
           "For %s, there are %d cells but %d primary items. %s", name, plan.cell_count,
           instance.primary_count,
           plan.pieces == PIECES_PENTOMINOES && extra > 0
               ? "Unless a floor needs all twelve pieces, their items must be secondary."
               : "Add one for each of the plan->cell_count cells, and none for a hole.");
    EXPECT(instance.option_count == options,
           "For %s, the number of options is %d, and that of placements is %d. %s", name,
           instance.option_count, options, placements_fault(&plan, &instance, options));
    plan_free(&plan);
    return instance;
}

static void expect_placements(const char *name, const char *drawing, int options)
{
    Instance instance = expect_instance(name, drawing, options);
    instance_free(&instance);
}

static void a_tromino_is_laid_wherever_it_fits(void)
{
    expect_placements("the 2 x 3 floor", "###\n###\n", 8);
    expect_placements("the 2 x 6 floor", "######\n######\n", 20);
    expect_placements("the 6 x 2 floor", "##\n##\n##\n##\n##\n##\n", 20);
    expect_placements("the floor .#/##", ".#\n##\n", 1);
    expect_placements("the 4 x 4 floor with a pillar at (2, 3)", "####\n##.#\n####\n####\n",
                      24);
    expect_placements("trominoes on the 6 x 10 floor", "trominoes\n" SIX_BY_TEN, 180);
}

static void a_pentomino_is_laid_wherever_it_fits(void)
{
    static const int placements[PENTOMINO_COUNT] = {256, 56,  248, 248, 304, 128,
                                                    152, 128, 128, 32,  248, 128};
    Instance instance = expect_instance("the 6 x 10 floor", SIX_BY_TEN, 2056);
    EXPECT(instance.item_count == 72,
           "The 6 x 10 floor has %d items, but needs 72: one for each cell, and one for each "
           "piece.",
           instance.item_count);
    for (int item = 60; item < 72; item++) {
        int count = 0, piece = 0;
        for (int option = 0; option < instance.option_count; option++)
            count += holds(&instance, option, item);
        while (piece < PENTOMINO_COUNT && placements[piece] != count)
            piece++;
        EXPECT(
            piece < PENTOMINO_COUNT,
            "For the 6 x 10 floor, item %d (%s) is in %d options, and no piece has that many "
            "placements. An option's extra item goes by its piece, not by its orientation.",
            item, instance.names[item], count);
    }
    instance_free(&instance);
    expect_placements("pentominoes on the 1 x 5 floor", "pentominoes\n#####\n", 1);
    expect_placements(
        "the 8 x 8 floor less its center",
        "########\n########\n########\n###..###\n###..###\n########\n########\n########\n",
        1568);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(a_turn_is_a_quarter_clockwise),
    UNIT_TEST(a_flip_exchanges_left_and_right),
    UNIT_TEST(the_normal_form_is_in_the_corner_and_in_reading_order),
    UNIT_TEST(each_orientation_is_listed_once),
    UNIT_TEST(a_tromino_is_laid_wherever_it_fits),
    UNIT_TEST(a_pentomino_is_laid_wherever_it_fits),
    {0},
};
