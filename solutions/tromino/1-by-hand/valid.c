// Is this floor properly tiled? valid.h says what each function must do.
// Read lessons/tromino/1-by-hand.md first, and fill in the three floor-*.txt files.
#include "valid.h"

#include <stdlib.h>

// solution: begin
// Whether two different cells fit in one 2 x 2 square: they share a side or a corner.
static bool are_touching(Cell a, Cell b)
{
    int down = abs(a.row - b.row);
    int across = abs(a.column - b.column);
    return down <= 1 && across <= 1 && down + across > 0;
}

// solution: end
bool is_tromino(Cell a, Cell b, Cell c)
{
    // solution: begin
    // stub: // TODO: say whether a, b and c form an L.
    // stub: // A line like the next only tells the compiler that a is unused. Delete all three.
    // stub: (void)a;
    // stub: (void)b;
    // stub: (void)c;
    // stub: return false;
    return are_touching(a, b) && are_touching(b, c) && are_touching(a, c);
    // solution: end
}

bool tile_is_valid(const Floor *floor, int number)
{
    // solution: begin
    // stub: // TODO: find the cells that hold this number, and judge them.
    // stub: (void)floor;
    // stub: (void)number;
    // stub: return false;
    Cell found[TILE_CELLS];
    int count = 0;
    for (int row = 0; row < floor->side; row++) {
        for (int column = 0; column < floor->side; column++) {
            if (floor->number[row][column] != number)
                continue;
            if (count == TILE_CELLS)
                return false; // One cell too many, and no room to store it.
            found[count++] = (Cell){row, column};
        }
    }
    return count == TILE_CELLS && is_tromino(found[0], found[1], found[2]);
    // solution: end
}

bool tiling_is_valid(const Floor *floor)
{
    // solution: begin
    // stub: // TODO: check the pillar's cell, and every other cell.
    // stub: (void)floor;
    // stub: return false;
    for (int row = 0; row < floor->side; row++) {
        for (int column = 0; column < floor->side; column++) {
            int number = floor->number[row][column];
            bool is_pillar = row == floor->pillar.row && column == floor->pillar.column;
            bool is_right =
                is_pillar ? number == 0 : number > 0 && tile_is_valid(floor, number);
            if (!is_right)
                return false;
        }
    }
    return true;
    // solution: end
}
