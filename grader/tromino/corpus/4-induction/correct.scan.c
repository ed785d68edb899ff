#include "induction.h"

static void fill(Floor *floor, Square s)
{
    if (s.side == 1)
        return;
    Patch found = {s, s.corner};
    for (int i = 0; i < s.side; i++) {
        for (int j = 0; j < s.side; j++) {
            Cell cell = {s.corner.row + i, s.corner.column + j};
            if (!tromino_is_free(floor, cell))
                found.occupied = cell;
        }
    }
    lay_central_tromino(floor, found);
    for (int q = 0; q < 4; q++)
        fill(floor, quadrant_square(s, q));
}

void tile_patch(Floor *floor, Patch patch)
{
    fill(floor, patch.square);
}
