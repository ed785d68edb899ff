// Sets of cells as bits. This file is optional: see shortest.h.
#include "shortest.h"

void board_init(Board *board, const Maze *maze)
{
    // TODO: set the bits of the floor and of its open sides, and copy the distances.
    (void)maze;
    *board = (Board){0};
}

void board_forward(const Board *board, const Word *before, Direction command, Word *after)
{
    // TODO: shift the turtles that can move, and add those that bump.
    (void)board;
    (void)before;
    (void)command;
    (void)after;
}

void board_backward(const Board *board, const Word *after, Direction command, Word *before)
{
    // TODO: find the cells that step into the set, and those in it that bump.
    (void)board;
    (void)after;
    (void)command;
    (void)before;
}
