/* Goes digit by digit, and leaves out the moves that a given already rules out. */
#include "sudoku.h"

#define RULES 15 /* Bits for cell, row, column and box. */

static int ruled_out(const Sudoku *p, int r, int c, int d)
{
    if (p->digit[r][c])
        return p->digit[r][c] != d;
    for (int i = 0; i < 9; i++)
        if (((RULES & 2) && p->digit[r][i] == d) || ((RULES & 4) && p->digit[i][c] == d) ||
            p->digit[r - r % 3 + i / 3][c - c % 3 + i % 3] == d)
            return 1;
    return 0;
}

Instance sudoku_encode(const Sudoku *p, Move moves[SUDOKU_MAX_MOVES])
{
    Instance in = {0};
    int id[4][81];
    for (int i = 0; i < 81; i++)
        for (int k = 0; k < 4; k++)
            if (RULES >> k & 1)
                id[k][i] = instance_add_primary(&in, "%d.%d", k, i);
    for (int m = 0; m < 729; m++) {
        int d = m / 81, c = m / 9 % 9, r = m % 9, n = 0, items[4];
        int index[4] = {9 * c + r, 9 * d + r, 9 * d + c, 9 * d + c / 3 * 3 + r / 3};
        if (ruled_out(p, r, c, d + 1))
            continue;
        for (int k = 0; k < 4; k++)
            if (RULES >> k & 1)
                items[n++] = id[k][index[k]];
        moves[in.option_count] = (Move){r, c, d + 1};
        instance_add_option(&in, items, n);
    }
    return in;
}

static Move table[SUDOKU_MAX_MOVES];
static int seen;

static bool visit(void *grid, const int *chosen, int n)
{
    if (seen++)
        return false;
    while (n--) {
        Move m = table[chosen[n]];
        ((Sudoku *)grid)->digit[m.row][m.column] = m.digit;
    }
    return true;
}

Solutions sudoku_solve(const Sudoku *puzzle, Sudoku *solution)
{
    Instance in = sudoku_encode(puzzle, table);
    seen = 0;
    uint64_t n = links_search(&in, visit, solution);
    instance_free(&in);
    return n > 1 ? SOLUTIONS_MANY : n ? SOLUTIONS_ONE : SOLUTIONS_NONE;
}
