// Cutting a square into four. quadrants.h says what each function must do.
#include "quadrants.h"

// solution: begin
static bool is_bottom(Quadrant quadrant)
{
    return quadrant == BOTTOM_LEFT || quadrant == BOTTOM_RIGHT;
}

static bool is_right(Quadrant quadrant)
{
    return quadrant == TOP_RIGHT || quadrant == BOTTOM_RIGHT;
}

// The first cell of the bottom-right quadrant. Both cuts pass just before it.
static Cell middle_of(Square square)
{
    int half = square.side / 2;
    return (Cell){square.corner.row + half, square.corner.column + half};
}

// solution: end
Square quadrant_square(Square square, Quadrant quadrant)
{
    // solution: begin
    // stub: // TODO: work out the quadrant's corner and side.
    // stub: (void)quadrant;
    // stub: return square;
    Cell middle = middle_of(square);
    Cell corner = {
        .row = is_bottom(quadrant) ? middle.row : square.corner.row,
        .column = is_right(quadrant) ? middle.column : square.corner.column,
    };
    return (Square){corner, square.side / 2};
    // solution: end
}

Quadrant quadrant_of(Square square, Cell cell)
{
    // solution: begin
    // stub: // TODO: decide between top and bottom, and between left and right.
    // stub: (void)square;
    // stub: (void)cell;
    // stub: return TOP_LEFT;
    Cell middle = middle_of(square);
    if (cell.row < middle.row)
        return cell.column < middle.column ? TOP_LEFT : TOP_RIGHT;
    return cell.column < middle.column ? BOTTOM_LEFT : BOTTOM_RIGHT;
    // solution: end
}

Cell center_cell(Square square, Quadrant quadrant)
{
    // solution: begin
    // stub: // TODO: find the quadrant's cell next to the center of the square.
    // stub: (void)quadrant;
    // stub: return square.corner;
    Cell middle = middle_of(square);
    return (Cell){
        .row = is_bottom(quadrant) ? middle.row : middle.row - 1,
        .column = is_right(quadrant) ? middle.column : middle.column - 1,
    };
    // solution: end
}
