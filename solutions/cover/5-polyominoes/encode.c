// A floor as exact cover: a piece in one place is an option, and its items are what it uses up.
#include "polyominoes.h"

// solution: begin
// stub: // TODO: your own helpers go here.
enum {
    NO_ITEM = -1
};

// Adds the shape as an option, if it fits with the corner of its bounding box at `corner`.
static void add_placement(Instance *instance, const FloorPlan *plan, const Shape *shape,
                          Offset corner, int piece_item)
{
    int items[SHAPE_MAX_CELLS + 1];
    int size = 0;
    for (int i = 0; i < shape->size; i++) {
        Offset at = shape->cells[i];
        int cell = plan_cell(plan, corner.row + at.row, corner.column + at.column);
        if (cell == PLAN_NO_CELL)
            return;
        items[size++] = cell;
    }
    if (piece_item != NO_ITEM)
        items[size++] = piece_item;
    instance_add_option(instance, items, size);
}

// The corner need not be a cell of the piece, so it visits the floor's holes as well.
static void add_piece(Instance *instance, const FloorPlan *plan, Shape piece, int piece_item)
{
    Shape orientations[SHAPE_MAX_ORIENTATIONS];
    int count = shape_orientations(piece, orientations);
    for (int row = 0; row < plan->rows; row++)
        for (int column = 0; column < plan->columns; column++)
            for (int i = 0; i < count; i++)
                add_placement(instance, plan, &orientations[i], (Offset){row, column},
                              piece_item);
}
// solution: end

Instance polyominoes_encode(const FloorPlan *plan)
{
    Instance instance = {0};
    // solution: begin
    // stub: // TODO: add the items, and an option for each piece in each place where it fits.
    // stub: (void)plan;
    for (int cell = 0; cell < plan->cell_count; cell++)
        instance_add_primary(&instance, "%d", cell);
    if (plan->pieces == PIECES_TROMINOES) {
        add_piece(&instance, plan, l_tromino, NO_ITEM);
        return instance;
    }
    // Secondary items are always right. Where every piece is needed, primary ones are right
    // too, and faster: the search turns back as soon as some piece has nowhere left to go.
    bool needs_all = plan->cell_count == PENTOMINO_COUNT * pentominoes[0].size;
    for (int i = 0; i < PENTOMINO_COUNT; i++) {
        char name = pentominoes[i].name;
        int item = needs_all ? instance_add_primary(&instance, "%c", name)
                             : instance_add_secondary(&instance, "%c", name);
        add_piece(&instance, plan, pentominoes[i], item);
    }
    // solution: end
    return instance;
}
