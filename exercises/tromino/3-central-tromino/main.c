// Ready-made. Reads `k r c`. Prints the floor with your first tile on it and a dot for each
// bare cell, then the four patches that are left to tile.
#include "../given/floor_text.h"
#include "center.h"

#include <stdlib.h>

int main(void)
{
    static Floor floor; // Too large for the stack.
    InputError error;
    if (!tromino_read_floor(stdin, &floor, &error))
        return input_refuse(&error);

    Patch whole = {{{0, 0}, floor.side}, floor.pillar};
    lay_central_tromino(&floor, whole);
    tromino_print(&floor, ".");
    for (Quadrant quadrant = TOP_LEFT; quadrant <= BOTTOM_RIGHT; quadrant++) {
        Patch part = smaller_patch(whole, quadrant);
        printf("%s corner %d %d side %d occupied %d %d\n", quadrant_name(quadrant),
               part.square.corner.row + 1, part.square.corner.column + 1, part.square.side,
               part.occupied.row + 1, part.occupied.column + 1);
    }
    return EXIT_SUCCESS;
}
