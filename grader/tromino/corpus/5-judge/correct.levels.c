// No recursion: level by level, looking into each quadrant. Tile numbers are large and sparse.
#include <stdio.h>

static int board[256][256];

static int is_used(int top, int left, int size)
{
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            if (board[top + i][left + j])
                return 1;
    return 0;
}

int main(void)
{
    int k, r, c, label = 2000000000;
    scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;
    board[r - 1][c - 1] = -1;
    for (int size = n; size > 1; size /= 2) {
        int h = size / 2;
        for (int top = 0; top < n; top += size) {
            for (int left = 0; left < n; left += size) {
                label -= 9973;
                for (int q = 0; q < 4; q++)
                    if (!is_used(top + q / 2 * h, left + q % 2 * h, h))
                        board[top + h - 1 + q / 2][left + h - 1 + q % 2] = label;
            }
        }
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf(" %d", board[i][j] < 0 ? 0 : board[i][j]);
    return 0;
}
