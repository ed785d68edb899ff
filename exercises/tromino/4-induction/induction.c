// The proof, as a program. induction.h says what the function must do.
#include "induction.h"

void tile_patch(Floor *floor, Patch patch)
{
    // TODO: the base case, then the step. Afterwards, go on to proof.md.
    (void)floor;
    (void)patch;
}
