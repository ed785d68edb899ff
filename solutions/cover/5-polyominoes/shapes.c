// The ways that a piece can lie.
#include "polyominoes.h"

#include <stdlib.h>

// solution: begin
// stub: // TODO: your own helpers go here.
enum {
    SIDES = 2, // Face up and face down.
    TURNS = 4
};

static int in_reading_order(const void *one, const void *other)
{
    const Offset *a = one, *b = other;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

// Both are normal forms of one piece.
static bool are_equal(const Shape *a, const Shape *b)
{
    for (int i = 0; i < a->size; i++)
        if (in_reading_order(&a->cells[i], &b->cells[i]) != 0)
            return false;
    return true;
}

static bool is_among(const Shape *shape, const Shape *others, int count)
{
    for (int i = 0; i < count; i++)
        if (are_equal(shape, &others[i]))
            return true;
    return false;
}
// solution: end

Shape shape_turned(Shape shape)
{
    // solution: begin
    // stub: // TODO: move each cell. `shape` is your own copy, so change it in place.
    for (int i = 0; i < shape.size; i++) {
        Offset cell = shape.cells[i];
        shape.cells[i] = (Offset){.row = cell.column, .column = -cell.row};
    }
    // solution: end
    return shape;
}

Shape shape_flipped(Shape shape)
{
    // solution: begin
    // stub: // TODO: move each cell.
    for (int i = 0; i < shape.size; i++)
        shape.cells[i].column = -shape.cells[i].column;
    // solution: end
    return shape;
}

Shape shape_normalized(Shape shape)
{
    // solution: begin
    // stub: // TODO: slide the shape into the corner, and sort its cells.
    Offset least = shape.cells[0];
    for (int i = 1; i < shape.size; i++) {
        if (shape.cells[i].row < least.row)
            least.row = shape.cells[i].row;
        if (shape.cells[i].column < least.column)
            least.column = shape.cells[i].column;
    }
    for (int i = 0; i < shape.size; i++) {
        shape.cells[i].row -= least.row;
        shape.cells[i].column -= least.column;
    }
    qsort(shape.cells, shape.size, sizeof shape.cells[0], in_reading_order);
    // solution: end
    return shape;
}

int shape_orientations(Shape shape, Shape orientations[SHAPE_MAX_ORIENTATIONS])
{
    // solution: begin
    // stub: // TODO: list each different way that the shape can lie.
    // stub: (void)shape;
    // stub: (void)orientations;
    // stub: return 0;
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        for (int turn = 0; turn < TURNS; turn++) {
            Shape normal = shape_normalized(shape);
            if (!is_among(&normal, orientations, count))
                orientations[count++] = normal;
            shape = shape_turned(shape);
        }
        shape = shape_flipped(shape);
    }
    return count;
    // solution: end
}
