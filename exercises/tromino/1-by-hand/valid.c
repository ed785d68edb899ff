// Is this floor properly tiled? valid.h says what each function must do.
// Read lessons/tromino/1-by-hand.md first, and fill in the three floor-*.txt files.
#include "valid.h"

#include <stdlib.h>

bool is_tromino(Cell a, Cell b, Cell c)
{
    // TODO: say whether a, b and c form an L.
    // A line like the next only tells the compiler that a is unused. Delete all three.
    (void)a;
    (void)b;
    (void)c;
    return false;
}

bool tile_is_valid(const Floor *floor, int number)
{
    // TODO: find the cells that hold this number, and judge them.
    (void)floor;
    (void)number;
    return false;
}

bool tiling_is_valid(const Floor *floor)
{
    // TODO: check the pillar's cell, and every other cell.
    (void)floor;
    return false;
}
