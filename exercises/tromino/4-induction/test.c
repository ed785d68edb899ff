// The tests of this stage follow the proof. They read the record that tromino_lay() keeps, and
// never ask in which order the tiles went down.
// In a message, {row, column} in braces is a Cell, and counts from 0.
#include "../3-central-tromino/patch_tests.h"
#include "induction.h"
#include "unit_test.h"

#include <stdlib.h>

enum {
    LARGEST_SIDE = 32
};

static Floor floor_under_test;

// For the innermost loops, where millions of passing assertions would only cost time.
#define FAIL(...) EXPECT(false, __VA_ARGS__)

#define TILE "{%d, %d}, {%d, %d} and {%d, %d}"
#define TILE_OF(t)                                                                             \
    (t)->cells[0].row, (t)->cells[0].column, (t)->cells[1].row, (t)->cells[1].column,          \
        (t)->cells[2].row, (t)->cells[2].column

static bool is_l(const Tile *tile)
{
    for (int i = 0; i < TILE_CELLS; i++) {
        const Cell *one = &tile->cells[i], *other = &tile->cells[(i + 1) % TILE_CELLS];
        int down = abs(one->row - other->row), across = abs(one->column - other->column);
        if (down > 1 || across > 1 || down + across == 0)
            return false;
    }
    return true;
}

// Has the patch tiled on a bare floor, and returns how many tiles are on record.
static int tile(Patch patch)
{
    Square square = patch.square;
    int side = square.side;
    while (side < square.corner.row + square.side || side < square.corner.column + square.side)
        side *= 2;
    tromino_clear(&floor_under_test, side, patch.occupied);
    tile_patch(&floor_under_test, patch);
    return floor_under_test.tile_count < MAX_TILES ? floor_under_test.tile_count : MAX_TILES;
}

// Each tile is an L inside the patch, and each free cell is covered once.
static void expect_covered(Patch patch)
{
    bool taken[LARGEST_SIDE][LARGEST_SIDE] = {{false}};
    Cell corner = patch.square.corner;
    taken[patch.occupied.row - corner.row][patch.occupied.column - corner.column] = true;
    int count = tile(patch);
    EXPECT(count > 0,
           PATCH
           "tile_patch laid no tile. Even a patch of side 2 has three cells to cover. Does "
           "your base case return too soon, or does no call lay its central tromino?",
           PATCH_OF(patch));
    for (const Tile *laid = floor_under_test.laid; count-- > 0; laid++) {
        for (const Cell *cell = laid->cells; cell < laid->cells + TILE_CELLS; cell++)
            if (!is_in(patch.square, *cell))
                FAIL(PATCH "a tile went on " TILE ". It must stay inside the patch.",
                     PATCH_OF(patch), TILE_OF(laid));
        if (!is_l(laid))
            FAIL(PATCH "a tile went on " TILE ". That is not an L.", PATCH_OF(patch),
                 TILE_OF(laid));
        for (const Cell *cell = laid->cells; cell < laid->cells + TILE_CELLS; cell++) {
            bool *is_taken = &taken[cell->row - corner.row][cell->column - corner.column];
            if (*is_taken)
                FAIL(PATCH "a tile went on " TILE ", but {%d, %d} was not free.",
                     PATCH_OF(patch), TILE_OF(laid), cell->row, cell->column);
            *is_taken = true;
        }
    }
    for (int row = 0; row < patch.square.side; row++)
        for (int column = 0; column < patch.square.side; column++)
            if (!taken[row][column])
                FAIL(PATCH "the cell {%d, %d} got no tile.", PATCH_OF(patch), corner.row + row,
                     corner.column + column);
}

// Whether the tile lies in more than one square, when the floor is cut into ones of this side.
static bool crosses(const Tile *laid, int side)
{
    const Cell *cells = laid->cells;
    return cells[0].row / side != cells[1].row / side ||
           cells[0].row / side != cells[2].row / side ||
           cells[0].column / side != cells[1].column / side ||
           cells[0].column / side != cells[2].column / side;
}

static void expect_one_central_tile(Patch patch)
{
    int count = tile(patch), half = patch.square.side / 2, crossing = 0;
    const Tile *central = floor_under_test.laid;
    for (int i = 0; i < count; i++) {
        if (crosses(&floor_under_test.laid[i], half)) {
            central = &floor_under_test.laid[i];
            crossing++;
        }
    }
    EXPECT(crossing == 1,
           PATCH
           "%d tiles lie across the borders between quadrants. The step lays exactly one.",
           PATCH_OF(patch), crossing);
    Square center = {{half - 1, half - 1}, 2};
    Square taken = quadrant_square(patch.square, quadrant_of(patch.square, patch.occupied));
    for (int i = 0; i < TILE_CELLS; i++)
        EXPECT(is_in(center, central->cells[i]) && !is_in(taken, central->cells[i]),
               PATCH "the tile across the quadrants is on " TILE
                     ". It belongs on the center cells of the three free quadrants.",
               PATCH_OF(patch), TILE_OF(central));
}

// At every level, each square has one cell that is not its own to tile: the occupied cell, or
// a cell of a tile that reaches in from outside.
static void expect_invariant(Patch patch)
{
    int count = tile(patch);
    for (int side = patch.square.side / 2; side >= 2; side /= 2) {
        int occupied[LARGEST_SIDE / 2][LARGEST_SIDE / 2] = {{0}};
        occupied[patch.occupied.row / side][patch.occupied.column / side]++;
        for (const Tile *laid = floor_under_test.laid; laid < floor_under_test.laid + count;
             laid++) {
            if (!crosses(laid, side))
                continue;
            for (const Cell *cell = laid->cells; cell < laid->cells + TILE_CELLS; cell++)
                if (is_in(patch.square, *cell))
                    occupied[cell->row / side][cell->column / side]++;
        }
        for (int row = 0; row < patch.square.side; row += side)
            for (int column = 0; column < patch.square.side; column += side)
                if (occupied[row / side][column / side] != 1)
                    FAIL(PATCH "the square with corner {%d, %d} and side %d has %d cells that "
                               "are occupied from outside it. Each patch needs exactly one.",
                         PATCH_OF(patch), row, column, side,
                         occupied[row / side][column / side]);
    }
    EXPECT(count > 0, PATCH "tile_patch laid no tile.", PATCH_OF(patch));
}

static void for_each_floor_from_4_by_4(void (*expect)(Patch))
{
    for (int side = 4; side <= LARGEST_SIDE; side *= 2)
        for_each_patch((Square){{0, 0}, side}, expect);
}

static void the_base_case_is_one_tile_on_2_by_2(void)
{
    for_each_patch((Square){{0, 0}, 2}, expect_covered);
}

static void the_step_lays_one_tile_across_the_quadrants(void)
{
    for_each_floor_from_4_by_4(expect_one_central_tile);
}

static void every_smaller_square_has_one_occupied_cell(void)
{
    for_each_floor_from_4_by_4(expect_invariant);
}

static void every_free_cell_is_covered_once(void)
{
    for_each_floor_from_4_by_4(expect_covered);
}

static void a_patch_elsewhere_is_tiled_in_its_place(void)
{
    for_each_patch((Square){{2, 6}, 2}, expect_covered);
    for_each_patch((Square){{4, 0}, 4}, expect_covered);
    for_each_patch((Square){{8, 24}, 8}, expect_covered);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(the_base_case_is_one_tile_on_2_by_2),
    UNIT_TEST(the_step_lays_one_tile_across_the_quadrants),
    UNIT_TEST(every_free_cell_is_covered_once),
    UNIT_TEST(every_smaller_square_has_one_occupied_cell),
    UNIT_TEST(a_patch_elsewhere_is_tiled_in_its_place),
    {0},
};
