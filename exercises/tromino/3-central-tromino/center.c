// One tile that turns a problem into four. center.h says what each function must do.
#include "center.h"

void lay_central_tromino(Floor *floor, Patch patch)
{
    // TODO: choose three cells, and call tromino_lay(floor, a, b, c) once.
    (void)floor;
    (void)patch;
}

Patch smaller_patch(Patch patch, Quadrant quadrant)
{
    // TODO: find the quadrant's square, and the one cell in it that is occupied.
    (void)quadrant;
    return patch;
}
