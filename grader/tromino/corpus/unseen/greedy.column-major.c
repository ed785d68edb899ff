#include <stdio.h>

int b[258][258], n, id;

int ok(int i, int j)
{
    return i >= 1 && j >= 1 && i <= n && j <= n && b[i][j] == 0;
}

int put(int i, int j, int i2, int j2, int i3, int j3)
{
    if (!ok(i, j) || !ok(i2, j2) || !ok(i3, j3))
        return 0;
    b[i][j] = b[i2][j2] = b[i3][j3] = ++id;
    return 1;
}

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    n = 1 << k;
    b[r][c] = -1;
    for (int j = 1; j <= n; j++)
        for (int i = 1; i <= n; i++) {
            if (put(i, j, i + 1, j, i + 1, j + 1))
                continue;
            if (put(i, j, i + 1, j, i, j + 1))
                continue;
            if (put(i, j, i, j + 1, i - 1, j + 1))
                continue;
            put(i, j, i, j + 1, i + 1, j + 1);
        }
    b[r][c] = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++)
            printf("%d ", b[i][j]);
        printf("\n");
    }
    return 0;
}
