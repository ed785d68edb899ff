#include <stdio.h>

int map[257][257];
int number;

void tromino(int n, int x, int y, int hx, int hy)
{
    int i, j, mx, my;
    number = number + 1;
    if (n <= 2) {
        for (i = x; i < x + n; i++)
            for (j = y; j < y + n; j++)
                if (i != hx || j != hy)
                    map[i][j] = number;
        return;
    }
    n = n / 2;
    mx = x + n;
    my = y + n;
    if (hx < mx && hy < my) {
        map[mx - 1][my] = map[mx][my - 1] = map[mx][my] = number;
        tromino(n, x, y, hx, hy);
        tromino(n, x, my, mx - 1, my);
        tromino(n, mx, y, mx, my - 1);
        tromino(n, mx, my, mx, my);
    } else if (hx < mx) {
        map[mx - 1][my - 1] = map[mx][my - 1] = map[mx][my] = number;
        tromino(n, x, my, hx, hy);
        tromino(n, x, y, mx - 1, my - 1);
        tromino(n, mx, y, mx, my - 1);
        tromino(n, mx, my, mx, my);
    } else if (hy < my) {
        map[mx - 1][my - 1] = map[mx - 1][my] = map[mx][my] = number;
        tromino(n, mx, y, hx, hy);
        tromino(n, x, y, mx - 1, my - 1);
        tromino(n, x, my, mx - 1, my);
        tromino(n, mx, my, mx, my);
    } else {
        map[mx - 1][my - 1] = map[mx - 1][my] = map[mx][my - 1] = number;
        tromino(n, mx, my, hx, hy);
        tromino(n, x, y, mx - 1, my - 1);
        tromino(n, x, my, mx - 1, my);
        tromino(n, mx, y, mx, my - 1);
    }
}

int power(int base, int e)
{
    int result = 1;
    while (e-- > 0)
        result = result * base;
    return result;
}

int main()
{
    int k, r, c, n, i, j;
    scanf("%d", &k);
    scanf("%d", &r);
    scanf("%d", &c);
    n = power(2, k);
    map[r][c] = 0;
    tromino(n, 1, 1, r, c);
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++)
            printf("%3d ", map[i][j]);
        printf("\n");
    }
    return 0;
}
