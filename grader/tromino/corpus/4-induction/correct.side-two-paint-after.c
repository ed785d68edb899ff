#include "induction.h"

void tile_patch(Floor *floor, Patch patch)
{
    if (patch.square.side > 2) {
        tile_patch(floor, smaller_patch(patch, BOTTOM_RIGHT));
        tile_patch(floor, smaller_patch(patch, BOTTOM_LEFT));
        tile_patch(floor, smaller_patch(patch, TOP_LEFT));
        tile_patch(floor, smaller_patch(patch, TOP_RIGHT));
    }
    lay_central_tromino(floor, patch);
}
