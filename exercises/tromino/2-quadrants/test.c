// The tests of this stage. Each function is tried on whole floors, then on squares elsewhere.
// In a message, {row, column} in braces is a Cell, and counts from 0.
#include "quadrants.h"
#include "unit_test.h"

// A square, with the first row of its bottom half and the first column of its right half.
typedef struct {
    Square square;
    int row, column;
} Example;

// Each list ends with a square of side 0.
static const Example at_the_origin[] = {
    {{{0, 0}, 4}, 2, 2},       {{{0, 0}, 2}, 1, 1}, {{{0, 0}, 8}, 4, 4},
    {{{0, 0}, 256}, 128, 128}, {{{0, 0}, 0}, 0, 0},
};
static const Example elsewhere[] = {
    {{{4, 4}, 4}, 6, 6},        {{{0, 4}, 4}, 2, 6},    {{{4, 0}, 4}, 6, 2},
    {{{6, 2}, 2}, 7, 3},        {{{8, 24}, 8}, 12, 28}, {{{20, 12}, 4}, 22, 14},
    {{{192, 64}, 64}, 224, 96}, {{{0, 0}, 0}, 0, 0},
};

#define SQUARE "the square with corner {%d, %d} and side %d"
#define SQUARE_OF(s) (s).corner.row, (s).corner.column, (s).side

static void expect_squares(const Example *example)
{
    for (; example->square.side > 0; example++) {
        Square square = example->square;
        int rows[] = {square.corner.row, example->row};
        int columns[] = {square.corner.column, example->column};
        for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            Square due = {{rows[quadrant / 2], columns[quadrant % 2]}, rows[1] - rows[0]};
            Square got = quadrant_square(square, quadrant);
            EXPECT(got.corner.row == due.corner.row && got.corner.column == due.corner.column &&
                       got.side == due.side,
                   "The %s quadrant of " SQUARE " is " SQUARE
                   ". quadrant_square returned corner {%d, %d} and side %d.",
                   quadrant_name(quadrant), SQUARE_OF(square), SQUARE_OF(due), SQUARE_OF(got));
        }
    }
}

static void expect_quadrants(const Example *example)
{
    for (; example->square.side > 0; example++) {
        Square square = example->square;
        for (int i = 0; i < square.side * square.side; i++) {
            Cell cell = {square.corner.row + i / square.side,
                         square.corner.column + i % square.side};
            Quadrant due = 2 * (cell.row >= example->row) + (cell.column >= example->column);
            Quadrant got = quadrant_of(square, cell);
            EXPECT(got == due,
                   "In " SQUARE ", the cell {%d, %d} is in the %s quadrant. "
                   "quadrant_of returned %s.",
                   SQUARE_OF(square), cell.row, cell.column, quadrant_name(due),
                   quadrant_name(got));
        }
    }
}

static void expect_centers(const Example *example)
{
    for (; example->square.side > 0; example++) {
        for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            Cell due = {example->row - 1 + quadrant / 2, example->column - 1 + quadrant % 2};
            Cell got = center_cell(example->square, quadrant);
            EXPECT(got.row == due.row && got.column == due.column,
                   "In " SQUARE ", the center cell of the %s quadrant is {%d, %d}. "
                   "center_cell returned {%d, %d}.",
                   SQUARE_OF(example->square), quadrant_name(quadrant), due.row, due.column,
                   got.row, got.column);
        }
    }
}

static void a_floor_is_cut_into_four_squares(void)
{
    expect_squares(at_the_origin);
}

static void each_cell_of_a_floor_has_its_quadrant(void)
{
    expect_quadrants(at_the_origin);
}

static void each_quadrant_of_a_floor_has_its_center_cell(void)
{
    expect_centers(at_the_origin);
}

static void a_square_elsewhere_is_cut_into_four(void)
{
    expect_squares(elsewhere);
}

static void each_cell_of_a_square_elsewhere_has_its_quadrant(void)
{
    expect_quadrants(elsewhere);
}

static void a_square_elsewhere_has_its_center_cells(void)
{
    expect_centers(elsewhere);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(a_floor_is_cut_into_four_squares),
    UNIT_TEST(each_cell_of_a_floor_has_its_quadrant),
    UNIT_TEST(each_quadrant_of_a_floor_has_its_center_cell),
    UNIT_TEST(a_square_elsewhere_is_cut_into_four),
    UNIT_TEST(each_cell_of_a_square_elsewhere_has_its_quadrant),
    UNIT_TEST(a_square_elsewhere_has_its_center_cells),
    {0},
};
