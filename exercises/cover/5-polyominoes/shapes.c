// The ways that a piece can lie.
#include "polyominoes.h"

#include <stdlib.h>

// TODO: your own helpers go here.

Shape shape_turned(Shape shape)
{
    // TODO: move each cell. `shape` is your own copy, so change it in place.
    return shape;
}

Shape shape_flipped(Shape shape)
{
    // TODO: move each cell.
    return shape;
}

Shape shape_normalized(Shape shape)
{
    // TODO: slide the shape into the corner, and sort its cells.
    return shape;
}

int shape_orientations(Shape shape, Shape orientations[SHAPE_MAX_ORIENTATIONS])
{
    // TODO: list each different way that the shape can lie.
    (void)shape;
    (void)orientations;
    return 0;
}
