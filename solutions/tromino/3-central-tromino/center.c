// One tile that turns a problem into four. center.h says what each function must do.
#include "center.h"

void lay_central_tromino(Floor *floor, Patch patch)
{
    // solution: begin
    // stub: // TODO: choose three cells, and call tromino_lay(floor, a, b, c) once.
    // stub: (void)floor;
    // stub: (void)patch;
    Quadrant taken = quadrant_of(patch.square, patch.occupied);
    Cell cells[QUADRANT_COUNT];
    int count = 0;
    for (Quadrant quadrant = TOP_LEFT; quadrant <= BOTTOM_RIGHT; quadrant++)
        if (quadrant != taken)
            cells[count++] = center_cell(patch.square, quadrant);
    tromino_lay(floor, cells[0], cells[1], cells[2]);
    // solution: end
}

Patch smaller_patch(Patch patch, Quadrant quadrant)
{
    // solution: begin
    // stub: // TODO: find the quadrant's square, and the one cell in it that is occupied.
    // stub: (void)quadrant;
    // stub: return patch;
    bool was_taken = quadrant == quadrant_of(patch.square, patch.occupied);
    return (Patch){
        .square = quadrant_square(patch.square, quadrant),
        .occupied = was_taken ? patch.occupied : center_cell(patch.square, quadrant),
    };
    // solution: end
}
