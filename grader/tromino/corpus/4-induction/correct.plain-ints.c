#include "induction.h"

static void go(Floor *f, int top, int left, int n, int r, int c)
{
    if (n < 2)
        return;
    int h = n / 2, mr = top + h, mc = left + h;
    Cell hole[4] = {{mr - 1, mc - 1}, {mr - 1, mc}, {mr, mc - 1}, {mr, mc}};
    int q = 2 * (r >= mr) + (c >= mc);
    int gap = q;
    tromino_lay(f, hole[gap ^ 1], hole[gap ^ 2], hole[gap ^ 3]);
    hole[q] = (Cell){r, c};
    go(f, top, left, h, hole[0].row, hole[0].column);
    go(f, top, mc, h, hole[1].row, hole[1].column);
    go(f, mr, left, h, hole[2].row, hole[2].column);
    go(f, mr, mc, h, hole[3].row, hole[3].column);
}

void tile_patch(Floor *floor, Patch p)
{
    go(floor, p.square.corner.row, p.square.corner.column, p.square.side, p.occupied.row,
       p.occupied.column);
}
