// A floor as exact cover: a piece in one place is an option, and its items are what it uses up.
#include "polyominoes.h"

// TODO: your own helpers go here.

Instance polyominoes_encode(const FloorPlan *plan)
{
    Instance instance = {0};
    // TODO: add the items, and an option for each piece in each place where it fits.
    (void)plan;
    return instance;
}
