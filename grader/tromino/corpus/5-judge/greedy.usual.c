// Lays the first L that fits at the first free cell, and moves on when none does.
#include <stdio.h>

static const int shapes[4][4] = {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}};
static int board[256][256], n, count;

static int is_free(int row, int column)
{
    return row >= 0 && row < n && column >= 0 && column < n && board[row][column] == 0;
}

static int lay(int i, int j)
{
    for (int s = 0; s < 4; s++) {
        const int *d = shapes[s];
        if (is_free(i + d[0], j + d[1]) && is_free(i + d[2], j + d[3])) {
            board[i][j] = board[i + d[0]][j + d[1]] = board[i + d[2]][j + d[3]] = ++count;
            return 1;
        }
    }
    return 0;
}

static void fill(void)
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (is_free(i, j))
                lay(i, j);
}

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    n = 1 << k;
    board[r - 1][c - 1] = -1;
    fill();
    board[r - 1][c - 1] = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf("%d%c", board[i][j], j + 1 < n ? ' ' : '\n');
    return 0;
}
