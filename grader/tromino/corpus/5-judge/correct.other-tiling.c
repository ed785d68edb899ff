// Not the induction's tiling: squares of side 8 are solved by search. Tile numbers have 25 digits.
#include <stdio.h>

static int f[256][256], count;

static int search(int y, int x, int at)
{
    static const int d[4][4] = {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}};
    while (at < 64 && f[y + at / 8][x + at % 8])
        at++;
    int i = at / 8, j = at % 8;
    for (int s = 0; s < 4 && i < 7; s++) {
        if (j + d[s][1] > 7 || j + d[s][3] > 7 || j + d[s][3] < 0)
            continue;
        int *a = &f[y + i + d[s][0]][x + j + d[s][1]],
            *b = &f[y + i + d[s][2]][x + j + d[s][3]];
        if (*a || *b)
            continue;
        f[y + i][x + j] = *a = *b = ++count;
        if (search(y, x, at))
            return 1;
        f[y + i][x + j] = *a = *b = 0;
        count--;
    }
    return at == 64;
}

static void solve(int y, int x, int n, int hy, int hx)
{
    if (n == 8) {
        search(y, x, 0);
        return;
    }
    int h = n / 2, id = h > 0 ? ++count : 0;
    for (int q = 0; q < 4 && h > 0; q++) {
        int qy = y + q / 2 * h, qx = x + q % 2 * h;
        int cy = y + h - 1 + q / 2, cx = x + h - 1 + q % 2;
        if (hy >= qy && hy < qy + h && hx >= qx && hx < qx + h) {
            solve(qy, qx, h, hy, hx);
        } else {
            f[cy][cx] = id;
            solve(qy, qx, h, cy, cx);
        }
    }
}

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;
    f[r - 1][c - 1] = -1;
    solve(0, 0, n, r - 1, c - 1);
    f[r - 1][c - 1] = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf(f[i][j] ? "7%05d0000000000000000000%c" : "%d%c", f[i][j],
                   j + 1 < n ? ' ' : '\n');
    return 0;
}
