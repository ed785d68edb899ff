// Not the induction's tiling: wherever two tiles fill a 2 x 3 box, they are flipped. Every tile
// number has 25 digits.
#include <stdio.h>

static int f[256][256], count;

static void solve(int y, int x, int n, int hy, int hx)
{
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
    solve(0, 0, n, r - 1, c - 1);
    for (int i = 0; i + 1 < n; i++) {
        for (int j = 0; j + 2 < n; j++) {
            int a = f[i][j], b = f[i][j + 2], up = f[i][j + 1], down = f[i + 1][j + 1];
            if (f[i + 1][j] == a && f[i + 1][j + 2] == b && up == a && down == b)
                f[i][j + 1] = b, f[i + 1][j + 1] = a;
        }
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf(f[i][j] ? "7%05d0000000000000000000%c" : "%d%c", f[i][j],
                   j + 1 < n ? ' ' : '\n');
    return 0;
}
