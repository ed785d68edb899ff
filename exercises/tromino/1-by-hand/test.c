// The tests of this stage: first your three floors, then your three functions.
// In a message, {row, column} in braces is a Cell, and counts from 0.
#include "../given/floor_text.h"
#include "unit_test.h"
#include "valid.h"

#include <stdlib.h>

enum {
    SIDE = 4
};

static Floor floor_under_test;

// Whether some cell with this number has a twin beside it, and another above or below it.
static bool has_bend(const Floor *floor, int number)
{
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            const int *here = &floor->number[row][column];
            bool beside =
                (column > 0 && here[-1] == number) || (column < SIDE - 1 && here[1] == number);
            bool stacked = (row > 0 && floor->number[row - 1][column] == number) ||
                           (row < SIDE - 1 && floor->number[row + 1][column] == number);
            if (*here == number && beside && stacked)
                return true;
        }
    }
    return false;
}

// The floor's rows, to end a message with. The next call overwrites them.
static const char *rows_of(const Floor *floor)
{
    static char text[SIDE * SIDE * sizeof " -2147483648"];
    size_t length = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%c%d",
                             i % SIDE == 0 ? '\n' : ' ', floor->number[i / SIDE][i % SIDE]);
    return text;
}

static void expect_tile_at(const char *path, const Floor *floor, int row, int column)
{
    int number = floor->number[row][column], count = 0;
    EXPECT(number > 0, "%s has %d in row %d, column %d. Tile numbers start at 1.", path, number,
           row + 1, column + 1);
    for (int i = 0; i < SIDE * SIDE; i++)
        count += floor->number[i / SIDE][i % SIDE] == number;
    EXPECT(count == TILE_CELLS,
           "In %s, the number %d stands in %d cell%s. Each tile has a number of its own, and "
           "covers exactly three cells. Your floor:%s",
           path, number, count, count == 1 ? "" : "s", rows_of(floor));
    EXPECT(has_bend(floor, number),
           "In %s, the three cells of tile %d do not form an L. They must be a 2 x 2 square "
           "less one cell. Your floor:%s",
           path, number, rows_of(floor));
}

static void expect_tiled(const char *path, Cell pillar)
{
    Floor *floor = &floor_under_test;
    tromino_clear(floor, SIDE, pillar);
    FILE *file = fopen(path, "rb");
    EXPECT(file != NULL, "%s cannot be opened. `make reset` brings it back.", path);
    InputError error = {0};
    bool read = tromino_read_tiling(file, floor, &error);
    fclose(file);
    EXPECT(read || error.line == 0, "%s, line %ld: %s.", path, error.line, error.message);
    EXPECT(read, "%s: %s.", path, error.message);
    EXPECT(floor->number[pillar.row][pillar.column] == 0,
           "In %s the pillar stands in row %d, column %d, so that cell must hold 0, not %d.",
           path, pillar.row + 1, pillar.column + 1, floor->number[pillar.row][pillar.column]);
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            if (row != pillar.row || column != pillar.column)
                expect_tile_at(path, floor, row, column);
}

static void the_corner_floor_is_tiled(void)
{
    expect_tiled("floor-corner.txt", (Cell){0, 0});
}

static void the_edge_floor_is_tiled(void)
{
    expect_tiled("floor-edge.txt", (Cell){3, 2});
}

static void the_inner_floor_is_tiled(void)
{
    expect_tiled("floor-inner.txt", (Cell){2, 1});
}

// Tries a shape in all six orders of its cells, at three places on the floor.
static void expect_shape(Tile shape, bool due, const char *why)
{
    static const int orders[][TILE_CELLS] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                             {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    static const Cell places[] = {{0, 0}, {1, 2}, {13, 6}};
    for (size_t place = 0; place < sizeof places / sizeof *places; place++) {
        for (size_t order = 0; order < sizeof orders / sizeof *orders; order++) {
            Cell at[TILE_CELLS];
            for (int i = 0; i < TILE_CELLS; i++) {
                Cell cell = shape.cells[orders[order][i]];
                at[i] =
                    (Cell){cell.row + places[place].row, cell.column + places[place].column};
            }
            EXPECT(is_tromino(at[0], at[1], at[2]) == due,
                   "is_tromino({%d, %d}, {%d, %d}, {%d, %d}) returned %s, but %s.", at[0].row,
                   at[0].column, at[1].row, at[1].column, at[2].row, at[2].column,
                   due ? "false" : "true", why);
        }
    }
}

static void every_rotation_is_a_tromino(void)
{
    const char *why = "these cells are an L. It may be turned any way, in any order of cells";
    expect_shape((Tile){{{0, 0}, {0, 1}, {1, 0}}}, true, why);
    expect_shape((Tile){{{0, 0}, {0, 1}, {1, 1}}}, true, why);
    expect_shape((Tile){{{0, 0}, {1, 0}, {1, 1}}}, true, why);
    expect_shape((Tile){{{0, 1}, {1, 0}, {1, 1}}}, true, why);
}

static void a_straight_piece_is_no_tromino(void)
{
    expect_shape((Tile){{{0, 0}, {0, 1}, {0, 2}}}, false, "these cells are in one row");
    expect_shape((Tile){{{0, 0}, {1, 0}, {2, 0}}}, false, "these cells are in one column");
}

static int share_a_side(Cell a, Cell b)
{
    return abs(a.row - b.row) + abs(a.column - b.column) == 1;
}

static void loose_cells_are_no_tromino(void)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        for (int j = i + 1; j < SIDE * SIDE; j++) {
            for (int k = j + 1; k < SIDE * SIDE; k++) {
                Cell a = {i / SIDE, i % SIDE}, b = {j / SIDE, j % SIDE},
                     c = {k / SIDE, k % SIDE};
                if (share_a_side(a, b) + share_a_side(b, c) + share_a_side(a, c) < 2)
                    expect_shape((Tile){{a, b, c}}, false,
                                 "these cells are not joined side to side");
            }
        }
    }
}

static void a_repeated_cell_is_no_tromino(void)
{
    const char *why = "an L needs three different cells";
    expect_shape((Tile){{{0, 0}, {0, 0}, {0, 0}}}, false, why);
    expect_shape((Tile){{{0, 0}, {0, 0}, {0, 1}}}, false, why);
    expect_shape((Tile){{{0, 0}, {0, 0}, {1, 0}}}, false, why);
    expect_shape((Tile){{{0, 0}, {0, 0}, {1, 1}}}, false, why);
}

static const Floor *floor_of(const char *rows, Cell pillar)
{
    tromino_clear(&floor_under_test, SIDE, pillar);
    InputLines lines = input_lines(rows);
    InputError error = {0};
    EXPECT(tromino_read_rows(&lines, &floor_under_test, &error), "%s", error.message);
    return &floor_under_test;
}

static void expect_tile(const char *rows, int number, bool due, const char *why)
{
    EXPECT(tile_is_valid(floor_of(rows, (Cell){1, 2}), number) == due,
           "tile_is_valid(floor, %d) returned %s, but %s. The floor:\n%s", number,
           due ? "false" : "true", why, rows);
}

static void expect_tiling(const char *rows, Cell pillar, bool due, const char *why)
{
    EXPECT(tiling_is_valid(floor_of(rows, pillar)) == due,
           "tiling_is_valid returned %s, but %s. The floor, with its pillar at {%d, %d}:\n%s",
           due ? "false" : "true", why, pillar.row, pillar.column, rows);
}

static const char sample[] = "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5";

static void a_tile_is_three_cells_in_an_l(void)
{
    for (int number = 1; number <= 5; number++)
        expect_tile(sample, number, true, "that tile is an L");
    const char *rows = "1 1 1 3\n2 2 0 3\n4 2 5 3\n4 5 4 5";
    expect_tile(rows, 2, true, "that tile is an L, whatever the others are");
    expect_tile(rows, 1, false, "that tile is straight");
    expect_tile(rows, 4, false, "that tile is in two parts");
}

static void a_tile_has_no_more_and_no_fewer_cells(void)
{
    expect_tile(sample, 1, true, "that tile is an L");
    expect_tile(sample, 6, false, "no cell holds that number");
    expect_tile("2 2 3 3\n6 1 0 3\n4 1 1 5\n4 4 5 5", 2, false, "only two cells hold it");
    expect_tile("6 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5", 2, false, "only two cells hold it");
    expect_tile("2 2 3 3\n6 1 0 3\n4 1 1 5\n4 4 5 5", 6, false, "only one cell holds it");
    expect_tile("2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 2", 2, false, "four cells hold it");
    expect_tile("2 2 3 3\n2 1 0 3\n4 1 1 2\n4 4 2 2", 2, false, "six cells hold it");
}

static void a_tiling_has_only_valid_tiles(void)
{
    Cell pillar = {1, 2};
    for (int number = 1; number <= 5; number++)
        expect_tile(sample, number, true, "that tile is an L");
    expect_tiling(
        sample, pillar, true,
        "this tiling is valid. Your tile_is_valid accepts tiles 1 to 5, so the cause may be in "
        "tiling_is_valid: in where its loops stop, or how it treats the pillar");
    expect_tiling("70 70 8 8\n70 2000000000 0 8\n9 2000000000 2000000000 31\n9 9 31 31", pillar,
                  true, "tile numbers may be any positive integers");
    expect_tiling("2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 6", pillar, false,
                  "tiles 5 and 6 are too small");
    expect_tiling("2 2 3 3\n2 1 0 3\n4 1 1 90\n4 90 4 90", pillar, false,
                  "tiles 4 and 90 are in parts");
    expect_tiling("2 2 3 3\n2 1 0 3\n4 1 1 -5\n4 4 -5 -5", pillar, false,
                  "a tile's number must be positive");
}

static void only_the_pillar_holds_zero(void)
{
    expect_tiling(sample, (Cell){1, 2}, true, "this is the lesson's valid tiling");
    expect_tiling(sample, (Cell){2, 1}, false, "the 0 is not in the pillar's cell");
    expect_tiling("2 2 3 3\n2 1 0 3\n4 1 1 0\n4 4 0 0", (Cell){1, 2}, false,
                  "three cells have no tile");
    expect_tiling("2 2 3 3\n2 1 6 3\n4 1 1 5\n4 4 5 5", (Cell){1, 2}, false,
                  "the pillar's cell must hold 0");
}

// A stub that returns a constant passes the first test of each pair.
COUNTS_WITH(every_rotation_is_a_tromino, a_straight_piece_is_no_tromino);
COUNTS_WITH(every_rotation_is_a_tromino, loose_cells_are_no_tromino);
COUNTS_WITH(every_rotation_is_a_tromino, a_repeated_cell_is_no_tromino);
COUNTS_WITH(a_straight_piece_is_no_tromino, every_rotation_is_a_tromino);
COUNTS_WITH(loose_cells_are_no_tromino, every_rotation_is_a_tromino);
COUNTS_WITH(a_repeated_cell_is_no_tromino, every_rotation_is_a_tromino);

const UnitTest unit_tests[] = {
    UNIT_TEST(the_corner_floor_is_tiled),
    UNIT_TEST(the_edge_floor_is_tiled),
    UNIT_TEST(the_inner_floor_is_tiled),
    UNIT_TEST(every_rotation_is_a_tromino),
    UNIT_TEST(a_straight_piece_is_no_tromino),
    UNIT_TEST(loose_cells_are_no_tromino),
    UNIT_TEST(a_repeated_cell_is_no_tromino),
    UNIT_TEST(a_tile_is_three_cells_in_an_l),
    UNIT_TEST(a_tile_has_no_more_and_no_fewer_cells),
    UNIT_TEST(a_tiling_has_only_valid_tiles),
    UNIT_TEST(only_the_pillar_holds_zero),
    {0},
};
