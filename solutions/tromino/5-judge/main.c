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
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_K = 8,
    MAX_SIDE = 1 << MAX_K,
    MAX_TILES = (MAX_SIDE * MAX_SIDE - 1) / 3,
    BUFFER_SIZE = 1 << 16
};

// Rows and columns count from 0 everywhere but in the input.
typedef struct {
    int row, column;
} Cell;

typedef struct {
    int side;
    int tile_count;
    uint16_t tile[MAX_SIDE][MAX_SIDE]; // 0 where no tile lies.
} Floor;

static void tile_square(Floor *floor, Cell corner, int side, Cell occupied)
{
    int half = side / 2;
    int number = ++floor->tile_count;
    for (int down = 0; down <= 1; down++) {
        for (int right = 0; right <= 1; right++) {
            Cell start = {corner.row + down * half, corner.column + right * half};
            Cell taken = occupied;
            if ((occupied.row >= corner.row + half) != down ||
                (occupied.column >= corner.column + half) != right) {
                taken = (Cell){corner.row + half - 1 + down, corner.column + half - 1 + right};
                floor->tile[taken.row][taken.column] = number;
            }
            if (half > 1)
                tile_square(floor, start, half, taken);
        }
    }
}

int main(void)
{
    static Floor floor;
    int k, r, c;
    if (scanf("%d %d %d", &k, &r, &c) != 3 || k < 1 || k > MAX_K || r < 1 || c < 1 ||
        r > 1 << k || c > 1 << k) {
        fputs("error: bad input\n", stderr);
        return EXIT_FAILURE;
    }
    floor.side = 1 << k;
    tile_square(&floor, (Cell){0, 0}, floor.side, (Cell){r - 1, c - 1});
    for (int row = 0; row < floor.side; row++)
        for (int column = 0; column < floor.side; column++)
            printf("%d%c", floor.tile[row][column], column + 1 < floor.side ? ' ' : '\n');
    return EXIT_SUCCESS;
}
// solution: end
