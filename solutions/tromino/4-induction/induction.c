// The proof, as a program. induction.h says what the function must do.
#include "induction.h"

void tile_patch(Floor *floor, Patch patch)
{
    // solution: begin
    // stub: // TODO: the base case, then the step. Afterwards, go on to proof.md.
    // stub: (void)floor;
    // stub: (void)patch;
    if (patch.square.side == 1)
        return; // Its only cell is the occupied one.

    lay_central_tromino(floor, patch);
    for (Quadrant quadrant = TOP_LEFT; quadrant <= BOTTOM_RIGHT; quadrant++)
        tile_patch(floor, smaller_patch(patch, quadrant));
    // solution: end
}
