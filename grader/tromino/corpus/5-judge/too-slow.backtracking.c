// Tries every L at the first free cell, and takes it back if the rest cannot be tiled. The
// search for that cell starts over each time.
#include <stdio.h>

static const int shapes[4][4] = {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}};
static int board[258][258], n;

static int search(int id)
{
    int at = 0;
    while (at < n * n && board[at / n + 1][at % n + 1] != 0)
        at++;
    if (at == n * n)
        return 1;
    int i = at / n + 1, j = at % n + 1;
    for (int s = 0; s < 4; s++) {
        int *a = &board[i + shapes[s][0]][j + shapes[s][1]];
        int *b = &board[i + shapes[s][2]][j + shapes[s][3]];
        if (*a != 0 || *b != 0)
            continue;
        board[i][j] = *a = *b = id;
        if (search(id + 1))
            return 1;
        board[i][j] = *a = *b = 0;
    }
    return 0;
}

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    n = 1 << k;
    for (int i = 0; i <= n + 1; i++)
        board[i][0] = board[i][n + 1] = board[n + 1][i] = -1;
    board[r][c] = -1;
    search(1);
    board[r][c] = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            printf("%d%c", board[i][j], j < n ? ' ' : '\n');
    return 0;
}
