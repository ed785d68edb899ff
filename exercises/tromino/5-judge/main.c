// Tiles a 2^k x 2^k floor around one pillar with L-shaped tiles.
//
// Input:  k r c, with 1 <= k <= 8, and the pillar's row and column counted from 1.
// Output: 2^k lines of 2^k numbers: 0 at the pillar, elsewhere the number of the tile.
//
// This file stands alone, so that it can be pasted into an online judge.

#include <stdio.h>

int main(void)
{
    // TODO: read k, r and c.
    // TODO: tile the floor.
    // TODO: print it.
    return 0;
}
