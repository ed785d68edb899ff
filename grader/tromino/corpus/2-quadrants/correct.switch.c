#include "quadrants.h"

Square quadrant_square(Square s, Quadrant q)
{
    int h = s.side / 2;
    Square out = s;
    out.side = h;
    switch (q) {
    case TOP_LEFT:
        break;
    case TOP_RIGHT:
        out.corner.column = s.corner.column + h;
        break;
    case BOTTOM_LEFT:
        out.corner.row = s.corner.row + h;
        break;
    case BOTTOM_RIGHT:
        out.corner.row += h;
        out.corner.column += h;
        break;
    }
    return out;
}

Quadrant quadrant_of(Square s, Cell c)
{
    int down = c.row - s.corner.row >= s.side / 2;
    int across = c.column - s.corner.column >= s.side / 2;
    return (Quadrant)(2 * down + across);
}

Cell center_cell(Square s, Quadrant q)
{
    int r = s.corner.row + s.side / 2 - 1;
    int c = s.corner.column + s.side / 2 - 1;
    Cell table[4] = {{r, c}, {r, c + 1}, {r + 1, c}, {r + 1, c + 1}};
    return table[q];
}
