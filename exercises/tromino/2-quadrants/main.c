// Ready-made. Reads `k r c`, and closes in on the pillar with your functions. Each line names
// the quadrant that holds the pillar, and gives its corner, its side and its center cell.
#include "../given/floor_text.h"
#include "quadrants.h"

#include <stdlib.h>

int main(void)
{
    static Floor floor; // Too large for the stack.
    InputError error;
    if (!tromino_read_floor(stdin, &floor, &error))
        return input_refuse(&error);

    Square square = {{0, 0}, floor.side};
    for (int side = floor.side; side > 1; side /= 2) {
        Quadrant quadrant = quadrant_of(square, floor.pillar);
        Cell center = center_cell(square, quadrant);
        square = quadrant_square(square, quadrant);
        printf("%s corner %d %d side %d center %d %d\n", quadrant_name(quadrant),
               square.corner.row + 1, square.corner.column + 1, square.side, center.row + 1,
               center.column + 1);
    }
    return EXIT_SUCCESS;
}
