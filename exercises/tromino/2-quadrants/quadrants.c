// Cutting a square into four. quadrants.h says what each function must do.
#include "quadrants.h"

Square quadrant_square(Square square, Quadrant quadrant)
{
    // TODO: work out the quadrant's corner and side.
    (void)quadrant;
    return square;
}

Quadrant quadrant_of(Square square, Cell cell)
{
    // TODO: decide between top and bottom, and between left and right.
    (void)square;
    (void)cell;
    return TOP_LEFT;
}

Cell center_cell(Square square, Quadrant quadrant)
{
    // TODO: find the quadrant's cell next to the center of the square.
    (void)quadrant;
    return square.corner;
}
