// The claim of tromino/4's written proof is true, by the construction of its model answer.
#include "unit_test.h"

#include <stdbool.h>
#include <string.h>

enum {
    LARGEST_SIDE = 64
};

// A crossing of the grid's lines. The floor holds those with x, y >= 0 and x + y <= side.
typedef struct {
    int x, y;
} Point;

typedef struct {
    Point corners[3];
} Triangle;

// How often each cell is covered. A cell is known by the sum of its corners.
static int covered[3 * LARGEST_SIDE][3 * LARGEST_SIDE];

static Point towards(Point from, Point to, int parts)
{
    return (Point){from.x + (to.x - from.x) / parts, from.y + (to.y - from.y) / parts};
}

// The cell at a triangle's first corner.
static Triangle corner_cell(Triangle triangle, int side)
{
    const Point *at = triangle.corners;
    return (Triangle){{at[0], towards(at[0], at[1], side), towards(at[0], at[2], side)}};
}

static void cover(Triangle cell)
{
    const Point *at = cell.corners;
    covered[at[0].x + at[1].x + at[2].x][at[0].y + at[1].y + at[2].y]++;
}

static bool share_an_edge(Triangle a, Triangle b)
{
    int shared = 0;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            shared += a.corners[i].x == b.corners[j].x && a.corners[i].y == b.corners[j].y;
    return shared == 2;
}

// Tiles all but the cell at the first corner.
static void tile(Triangle triangle, int side)
{
    if (side == 1)
        return;
    Point a = triangle.corners[0], b = triangle.corners[1], c = triangle.corners[2];
    Point ab = towards(a, b, 2), ac = towards(a, c, 2), bc = towards(b, c, 2);
    Triangle parts[] = {{{bc, b, ab}}, {{bc, ab, ac}}, {{bc, ac, c}}, {{a, ab, ac}}}, cells[3];
    for (int i = 0; i < 3; i++) {
        cells[i] = corner_cell(parts[i], side / 2);
        cover(cells[i]);
    }
    EXPECT(share_an_edge(cells[0], cells[1]) && share_an_edge(cells[1], cells[2]),
           "the three cells of a triangle of side %d are not a tile", side);
    for (int i = 0; i < 4; i++)
        tile(parts[i], side / 2);
}

static void expect_each_cell_covered_once(int side)
{
    for (int x = 0; x < 3 * LARGEST_SIDE; x++) {
        for (int y = 0; y < 3 * LARGEST_SIDE; y++) {
            int is_cell = x % 3 != 0 && x % 3 == y % 3 && x + y < 3 * side;
            EXPECT(covered[x][y] == is_cell, "side %d: (%d, %d) is covered %d times", side, x,
                   y, covered[x][y]);
        }
    }
}

static void a_triangle_less_any_corner_cell_is_tiled(void)
{
    for (int side = 1; side <= LARGEST_SIDE; side *= 2) {
        const Point at[] = {{0, 0}, {side, 0}, {0, side}};
        for (int first = 0; first < 3; first++) {
            Triangle whole = {{at[first], at[(first + 1) % 3], at[(first + 2) % 3]}};
            memset(covered, 0, sizeof covered);
            cover(corner_cell(whole, side));
            tile(whole, side);
            expect_each_cell_covered_once(side);
        }
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(a_triangle_less_any_corner_cell_is_tiled),
    {0},
};
