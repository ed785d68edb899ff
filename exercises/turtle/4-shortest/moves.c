// One command for a whole set of cells, forward and backward. The contracts are in shortest.h,
// and the sets are explained in given/board.h.
#include "shortest.h"

void move_forward(const Board *board, const Word before[], Direction command, Word after[])
{
    // TODO (step 5): slide the turtles that can move, and add those that bump.
    (void)board;
    (void)before;
    (void)command;
    (void)after;
}

void move_backward(const Board *board, const Word after[], Direction command, Word before[])
{
    // TODO (step 7): find the cells that step into the set, or bump in it.
    (void)board;
    (void)after;
    (void)command;
    (void)before;
}
