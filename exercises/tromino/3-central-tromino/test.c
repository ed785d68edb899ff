// The tests of this stage. Each tries every occupied cell of a few squares.
// In a message, {row, column} in braces is a Cell, and counts from 0.
#include "center.h"
#include "patch_tests.h"
#include "unit_test.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FLOOR_SIDE = 32
};

static Floor floor_under_test;

// Each list ends with a square of side 0. On the diagonal, a corner's row equals its column.
static const Square at_the_origin[] = {{{0, 0}, 4}, {{0, 0}, 2}, {{0, 0}, 16}, {{0, 0}, 0}};
static const Square on_the_diagonal[] = {{{4, 4}, 4}, {{6, 6}, 2}, {{24, 24}, 8}, {{0, 0}, 0}};
static const Square anywhere[] = {
    {{0, 4}, 4}, {{4, 0}, 4}, {{6, 2}, 2}, {{8, 24}, 8}, {{0, 0}, 0}};

static bool are_equal(Cell a, Cell b)
{
    return a.row == b.row && a.column == b.column;
}

static void expect_tile_with_pillar_at(Patch patch, Cell pillar)
{
    Floor *floor = &floor_under_test;
    tromino_clear(floor, FLOOR_SIDE, pillar);
    if (!are_equal(pillar, patch.occupied))
        floor->number[patch.occupied.row][patch.occupied.column] = MAX_TILES; // An older tile.
    lay_central_tromino(floor, patch);
    EXPECT(floor->tile_count == 1, PATCH "lay_central_tromino laid %d tiles. It must lay one.",
           PATCH_OF(patch), floor->tile_count);
    const Cell *cells = floor->laid[0].cells;
    char laid[120];
    snprintf(laid, sizeof laid, "the tile went on {%d, %d}, {%d, %d} and {%d, %d}",
             cells[0].row, cells[0].column, cells[1].row, cells[1].column, cells[2].row,
             cells[2].column);
    for (int i = 0; i < TILE_CELLS; i++)
        EXPECT(is_in(patch.square, cells[i]), PATCH "%s. It must stay inside the patch.",
               PATCH_OF(patch), laid);
    for (int i = 0; i < TILE_CELLS; i++) {
        Cell one = cells[i], other = cells[(i + 1) % TILE_CELLS];
        EXPECT(!are_equal(one, other) && abs(one.row - other.row) <= 1 &&
                   abs(one.column - other.column) <= 1,
               PATCH "%s. That is not an L.", PATCH_OF(patch), laid);
    }
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        Square part = quadrant_square(patch.square, quadrant);
        int count = is_in(part, patch.occupied);
        for (int i = 0; i < TILE_CELLS; i++)
            count += is_in(part, cells[i]);
        EXPECT(count == 1,
               PATCH "%s. The %s quadrant then has %d occupied cells, but needs exactly one.",
               PATCH_OF(patch), laid, quadrant_name(quadrant), count);
    }
}

static void expect_tile(Patch patch)
{
    expect_tile_with_pillar_at(patch, patch.occupied);
}

static void expect_tile_far_from_pillar(Patch patch)
{
    expect_tile_with_pillar_at(patch, (Cell){FLOOR_SIDE - 1, 0});
}

static void expect_smaller_patches(Patch patch)
{
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        Patch got = smaller_patch(patch, quadrant);
        Square part = quadrant_square(patch.square, quadrant);
        EXPECT(are_equal(got.square.corner, part.corner) && got.square.side == part.side,
               PATCH "the %s quadrant has corner {%d, %d} and side %d. "
                     "smaller_patch returned corner {%d, %d} and side %d.",
               PATCH_OF(patch), quadrant_name(quadrant), part.corner.row, part.corner.column,
               part.side, got.square.corner.row, got.square.corner.column, got.square.side);
        Cell due =
            is_in(part, patch.occupied) ? patch.occupied : center_cell(patch.square, quadrant);
        EXPECT(are_equal(got.occupied, due),
               PATCH "the occupied cell of the %s quadrant is {%d, %d}. "
                     "smaller_patch returned {%d, %d}.",
               PATCH_OF(patch), quadrant_name(quadrant), due.row, due.column, got.occupied.row,
               got.occupied.column);
    }
}

static void for_each_patch_of(const Square *squares, void (*expect)(Patch))
{
    for (; squares->side > 0; squares++)
        for_each_patch(*squares, expect);
}

static void the_tile_leaves_one_occupied_cell_in_each_quadrant(void)
{
    for_each_patch_of(at_the_origin, expect_tile);
}

static void a_floor_leaves_four_smaller_patches(void)
{
    for_each_patch_of(at_the_origin, expect_smaller_patches);
}

static void a_patch_down_the_diagonal_gets_its_tile(void)
{
    for_each_patch_of(on_the_diagonal, expect_tile);
}

static void a_patch_down_the_diagonal_leaves_four(void)
{
    for_each_patch_of(on_the_diagonal, expect_smaller_patches);
}

static void a_patch_anywhere_gets_its_tile(void)
{
    for_each_patch_of(anywhere, expect_tile);
}

static void a_patch_anywhere_leaves_four(void)
{
    for_each_patch_of(anywhere, expect_smaller_patches);
}

static void a_patch_without_the_pillar_gets_its_tile(void)
{
    for_each_patch_of(anywhere, expect_tile_far_from_pillar);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(the_tile_leaves_one_occupied_cell_in_each_quadrant),
    UNIT_TEST(a_floor_leaves_four_smaller_patches),
    UNIT_TEST(a_patch_down_the_diagonal_gets_its_tile),
    UNIT_TEST(a_patch_down_the_diagonal_leaves_four),
    UNIT_TEST(a_patch_anywhere_gets_its_tile),
    UNIT_TEST(a_patch_anywhere_leaves_four),
    UNIT_TEST(a_patch_without_the_pillar_gets_its_tile),
    {0},
};
