#include "induction.h"

void tile_patch(Floor *floor, Patch patch)
{
    static const int shapes[4][4] = {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}};
    int n = patch.square.side;
    for (int i = 0; i < n * n; i++) {
        Cell a = {patch.square.corner.row + i / n, patch.square.corner.column + i % n};
        for (int s = 0; s < 4; s++) {
            Cell b = {a.row + shapes[s][0], a.column + shapes[s][1]};
            Cell c = {a.row + shapes[s][2], a.column + shapes[s][3]};
            if (tromino_is_free(floor, a) && tromino_is_free(floor, b) &&
                tromino_is_free(floor, c))
                tromino_lay(floor, a, b, c);
        }
    }
}
