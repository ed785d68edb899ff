#include "center.h"

void lay_central_tromino(Floor *floor, Patch p)
{
    int mr = p.square.corner.row + p.square.side / 2;
    int mc = p.square.corner.column + p.square.side / 2;
    Cell tl = {mr - 1, mc - 1}, tr = {mr - 1, mc}, bl = {mr, mc - 1}, br = {mr, mc};
    bool top = p.occupied.row < mr, left = p.occupied.column < mc;
    if (top && left)
        tromino_lay(floor, br, tr, bl);
    else if (top)
        tromino_lay(floor, tl, bl, br);
    else if (left)
        tromino_lay(floor, tl, tr, br);
    else
        tromino_lay(floor, tl, tr, bl);
}

Patch smaller_patch(Patch p, Quadrant q)
{
    Cell holes[4];
    holes[0] = center_cell(p.square, TOP_LEFT);
    holes[1] = center_cell(p.square, TOP_RIGHT);
    holes[2] = center_cell(p.square, BOTTOM_LEFT);
    holes[3] = center_cell(p.square, BOTTOM_RIGHT);
    holes[quadrant_of(p.square, p.occupied)] = p.occupied;
    Patch result = {quadrant_square(p.square, q), holes[q]};
    return result;
}
