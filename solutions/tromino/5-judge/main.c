// Tiles a 2^k x 2^k floor around one pillar with L-shaped tiles.
//
// Input:  k r c, with 1 <= k <= 8, and the pillar's row and column counted from 1.
// Output: 2^k lines of 2^k numbers: 0 at the pillar, elsewhere the number of the tile.
//
// This file stands alone, so that it can be pasted into an online judge.

// solution: begin
// stub: #include <stdio.h>
// stub:
// stub: int main(void)
// stub: {
// stub:     // TODO: read k, r and c.
// stub:     // TODO: tile the floor.
// stub:     // TODO: print it.
// stub:     return 0;
// stub: }
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Some editors put these three invisible bytes at the start of a file.
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    MAX_K = 8,
    MAX_SIDE = 1 << MAX_K
};

// Rows and columns count from 0 everywhere but in the input.
typedef struct {
    int row, column;
} Cell;

typedef struct {
    Cell corner; // The top-left cell.
    int side;
} Square;

typedef struct {
    int side;
    Cell pillar;
    int tile_count;
    int number[MAX_SIDE][MAX_SIDE]; // 0 where no tile lies.
} Floor;

// Ends the program, with the complaint, unless the condition holds.
static void require(bool condition, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "error: %s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

// Sets the floor's side and its pillar.
static void read_floor(Floor *floor)
{
    int k = 0, row = 0, column = 0;
    char extra; // Gets a value only if something follows the third number.
    require(scanf(BYTE_ORDER_MARK) != EOF &&
                scanf("%9d %9d %9d %c", &k, &row, &column, &extra) == 3,
            "the input must be three small whole numbers, k r c, in plain text");

    require(1 <= k && k <= MAX_K, "k must be from 1 to 8");
    floor->side = 1 << k;
    require(1 <= row && row <= floor->side, "r must be from 1 to 2^k");
    require(1 <= column && column <= floor->side, "c must be from 1 to 2^k");
    floor->pillar = (Cell){row - 1, column - 1};
}

static bool holds(Square square, Cell cell)
{
    int down = cell.row - square.corner.row;
    int across = cell.column - square.corner.column;
    return 0 <= down && down < square.side && 0 <= across && across < square.side;
}

// Covers every cell of the square but the occupied one.
static void tile_square(Floor *floor, Square square, Cell occupied)
{
    if (square.side == 1)
        return; // Its only cell is the occupied one.

    int central_tile = ++floor->tile_count; // Kept here, since the calls below count on.
    int half = square.side / 2;
    int top = square.corner.row, left = square.corner.column;
    for (int down = 0; down < 2; down++) {
        for (int across = 0; across < 2; across++) {
            Square quadrant = {{top + down * half, left + across * half}, half};
            if (holds(quadrant, occupied)) {
                tile_square(floor, quadrant, occupied);
            } else {
                // An empty quadrant gets its occupied cell from the central tile.
                Cell center = {top + half - 1 + down, left + half - 1 + across};
                floor->number[center.row][center.column] = central_tile;
                tile_square(floor, quadrant, center);
            }
        }
    }
}

static void print_floor(const Floor *floor)
{
    for (int row = 0; row < floor->side; row++) {
        for (int column = 0; column < floor->side; column++) {
            char separator = column + 1 < floor->side ? ' ' : '\n';
            printf("%d%c", floor->number[row][column], separator);
        }
    }
}

int main(void)
{
    static Floor floor; // Static, because it is large and must start as zeros.
    read_floor(&floor);
    tile_square(&floor, (Square){{0, 0}, floor.side}, floor.pillar);
    print_floor(&floor);
    require(fflush(stdout) == 0 && !ferror(stdout), "the output cannot be written");
    return EXIT_SUCCESS;
}
// solution: end
