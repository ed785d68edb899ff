#include "polyominoes.h"

#include "unit_test.h"

#include <limits.h>
#include <string.h>

// A shape written out, for comparing and for messages.
typedef struct {
    char text[160];
} Words;

// The cells as they stand, such as "(0,0) (1,0) (1,1)".
static Words listed(Shape shape)
{
    Words words = {""};
    for (int i = 0; i < shape.size && i < SHAPE_MAX_CELLS; i++) {
        size_t used = strlen(words.text);
        snprintf(words.text + used, sizeof words.text - used, "%s(%d,%d)", i > 0 ? " " : "",
                 shape.cells[i].row, shape.cells[i].column);
    }
    return words;
}

// The shape's rows, wherever it lies, each on a line of its own.
static Words drawn(Shape shape)
{
    EXPECT(shape.size >= 1 && shape.size <= SHAPE_MAX_CELLS, "a shape came back with size %d",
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
           "the cells %s have come apart", listed(shape).text);
    Words words = {""};
    long width = right - left + 2;
    for (long at = 0; at < (bottom - top + 1) * width; at++)
        words.text[at] = at % width == width - 1 ? '\n' : '.';
    for (int i = 0; i < shape.size; i++)
        words.text[(shape.cells[i].row - top) * width + shape.cells[i].column - left] = '#';
    return words;
}

static void expect_instance(const char *name, const char *drawing, int items, int options)
{
    FloorPlan plan;
    InputError error;
    EXPECT(plan_parse(drawing, &plan, &error), "%s", error.message);
    Instance instance = polyominoes_encode(&plan);
    int piece_size = plan.pieces == PIECES_TROMINOES ? l_tromino.size : SHAPE_MAX_CELLS;
    for (int number = 0; number < instance.option_count; number++) {
        Option option = instance_option(&instance, number);
        int cells = 0;
        for (int i = 0; i < option.size; i++)
            cells += option.items[i] < plan.cell_count;
        EXPECT(
            cells == piece_size,
            "for %s, option %d holds %d of the floor's cells, but a piece has %d. A placement "
            "counts only if every cell of the piece lands on the floor",
            name, number, cells, piece_size);
    }
    EXPECT(instance.item_count == items && instance.option_count == options,
           "%s gave %d items and %d options, but %d and %d are due", name, instance.item_count,
           instance.option_count, items, options);
    instance_free(&instance);
    plan_free(&plan);
}

static const Shape letter_l = {'L', 5, {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}}};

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
    EXPECT(strcmp(drawn(moved).text, due) == 0, "%s of\n%sshould be\n%sbut came back as\n%s",
           name, drawn(letter_l).text, due, drawn(moved).text);
}

static void a_turn_is_a_quarter_clockwise(void)
{
    expect_move("shape_turned", shape_turned(letter_l), "####\n#...\n");
}

static void a_flip_exchanges_left_and_right(void)
{
    expect_move("shape_flipped", shape_flipped(letter_l), ".#\n.#\n.#\n##\n");
}

static void the_normal_form_is_in_the_corner_and_in_reading_order(void)
{
    static const char due[] = "(0,1) (1,0) (1,1)";
    static const Shape copies[] = {{'L', 3, {{-4, -1}, {-4, -2}, {-5, -1}}},
                                   {'L', 3, {{8, 7}, {7, 7}, {8, 6}}}};
    for (int i = 0; i < 2; i++) {
        Words got = listed(shape_normalized(copies[i]));
        EXPECT(strcmp(got.text, due) == 0, "the normal form of %s is %s, but came back as %s",
               listed(copies[i]).text, due, got.text);
    }
}

static void each_orientation_is_listed_once(void)
{
    static const int due[PENTOMINO_COUNT + 1] = {8, 2, 8, 8, 8, 4, 4, 4, 4, 1, 8, 4, 4};
    for (int piece = 0; piece <= PENTOMINO_COUNT; piece++) {
        Shape shape = piece < PENTOMINO_COUNT ? pentominoes[piece] : l_tromino;
        Shape orientations[SHAPE_MAX_ORIENTATIONS] = {0};
        int count = shape_orientations(shape, orientations);
        EXPECT(count == due[piece],
               "the piece %c\n%scan lie in %d ways, but shape_orientations found %d",
               shape.name, drawn(shape).text, due[piece], count);
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++)
                EXPECT(strcmp(drawn(orientations[i]).text, drawn(orientations[j]).text) != 0,
                       "orientations %d and %d of the piece %c are both\n%s", j, i, shape.name,
                       drawn(orientations[i]).text);
    }
}

static void a_tromino_is_laid_wherever_it_fits(void)
{
    expect_instance("the 2 x 3 floor", "###\n###\n", 6, 8);
    expect_instance("the floor .#/##", ".#\n##\n", 3, 1);
    expect_instance("the 4 x 4 floor with a pillar at (2, 3)", "####\n##.#\n####\n####\n", 15,
                    24);
}

static void a_pentomino_is_laid_wherever_it_fits(void)
{
    expect_instance("the 6 x 10 floor",
                    "##########\n##########\n##########\n##########\n##########\n##########\n",
                    72, 2056);
    expect_instance("the 8 x 8 floor less its center",
                    "########\n########\n########\n###..###\n###..###\n########\n########\n"
                    "########\n",
                    72, 1568);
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
