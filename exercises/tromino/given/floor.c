#include "floor.h"

#include <stdio.h>
#include <string.h>

static bool is_inside(const Floor *floor, Cell cell)
{
    return cell.row >= 0 && cell.row < floor->side && cell.column >= 0 &&
           cell.column < floor->side;
}

void tromino_clear(Floor *floor, int side, Cell pillar)
{
    for (int row = 0; row < side; row++)
        memset(floor->number[row], 0, side * sizeof floor->number[row][0]);
    floor->side = side;
    floor->pillar = pillar;
    floor->tile_count = 0;
    floor->overhangs = false;
}

bool tromino_is_free(const Floor *floor, Cell cell)
{
    bool is_pillar = cell.row == floor->pillar.row && cell.column == floor->pillar.column;
    return is_inside(floor, cell) && !is_pillar && floor->number[cell.row][cell.column] == 0;
}

void tromino_lay(Floor *floor, Cell a, Cell b, Cell c)
{
    Tile tile = {{a, b, c}};
    if (floor->tile_count < MAX_TILES)
        floor->laid[floor->tile_count] = tile;
    floor->tile_count++;

    for (int i = 0; i < TILE_CELLS; i++) {
        Cell cell = tile.cells[i];
        if (is_inside(floor, cell)) {
            floor->number[cell.row][cell.column] = floor->tile_count;
        } else if (!floor->overhangs) {
            floor->overhangs = true; // One note is enough; there may be thousands of these.
            fprintf(stderr, "note: tile %d has the cell {%d, %d}, which is outside the floor\n",
                    floor->tile_count, cell.row, cell.column);
        }
    }
}

void tromino_print(const Floor *floor, const char *bare)
{
    for (int row = 0; row < floor->side; row++) {
        for (int column = 0; column < floor->side; column++) {
            if (tromino_is_free(floor, (Cell){row, column}))
                fputs(bare, stdout);
            else
                printf("%d", floor->number[row][column]);
            putchar(column + 1 < floor->side ? ' ' : '\n');
        }
    }
}
