#include <stdio.h>

int board[256][256];
int tile = 1;

void cover(int tr, int tc, int dr, int dc, int size)
{
    if (size == 1)
        return;
    int t = tile++;
    int s = size / 2;

    // top left
    if (dr < tr + s && dc < tc + s)
        cover(tr, tc, dr, dc, s);
    else {
        board[tr + s - 1][tc + s - 1] = t;
        cover(tr, tc, tr + s - 1, tc + s - 1, s);
    }
    // top right
    if (dr < tr + s && dc >= tc + s)
        cover(tr, tc + s, dr, dc, s);
    else {
        board[tr + s - 1][tc + s] = t;
        cover(tr, tc + s, tr + s - 1, tc + s, s);
    }
    // bottom left
    if (dr >= tr + s && dc < tc + s)
        cover(tr + s, tc, dr, dc, s);
    else {
        board[tr + s][tc + s - 1] = t;
        cover(tr + s, tc, tr + s, tc + s - 1, s);
    }
    // bottom right
    if (dr >= tr + s && dc >= tc + s)
        cover(tr + s, tc + s, dr, dc, s);
    else {
        board[tr + s][tc + s] = t;
        cover(tr + s, tc + s, tr + s, tc + s, s);
    }
}

int main()
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;
    cover(0, 0, r - 1, c - 1, n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%d ", board[i][j]);
        printf("\n");
    }
    return 0;
}
