// Counts the cells of a square without multiplying its sides: a first recursion.
#include <stdio.h>

static int cells_in(int side)
{
    if (side == 1)
        return 1;
    return 4 * cells_in(side / 2);
}

int main(void)
{
    printf("%d\n", cells_in(8));
    return 0;
}
