// Ready-made. Reads `k r c`, has your tile_patch() tile that floor, and prints it. A cell that
// got no tile is printed as 0, like the pillar.
#include "../given/floor_text.h"
#include "induction.h"

#include <stdlib.h>

int main(void)
{
    static Floor floor; // Too large for the stack.
    InputError error;
    if (!tromino_read_floor(stdin, &floor, &error))
        return input_refuse(&error);

    tile_patch(&floor, (Patch){{{0, 0}, floor.side}, floor.pillar});
    tromino_print(&floor, "0");
    return EXIT_SUCCESS;
}
