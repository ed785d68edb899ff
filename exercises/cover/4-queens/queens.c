// N queens as exact cover: a queen on a square is an option.
#include "queens.h"

// TODO: your own types and helpers go here.

Instance queens_encode(int side)
{
    Instance instance = {0};
    // TODO: add your items, and then an option for each square.
    (void)side;
    return instance;
}

uint64_t queens_solve(QueensInput input, Board *board)
{
    // TODO: encode, reduce if asked to, and search with links_search().
    (void)input;
    (void)board;
    return 0;
}
