#include <stdio.h>

int b[258][258], n, id;

int ok(int i, int j)
{
    return i >= 1 && j >= 1 && i <= n && j <= n && b[i][j] == 0;
}

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    n = 1 << k;
    b[r][c] = -1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            if (!ok(i, j))
                continue;
            if (ok(i, j + 1) && ok(i + 1, j))
                b[i][j] = b[i][j + 1] = b[i + 1][j] = ++id;
            else if (ok(i, j + 1) && ok(i + 1, j + 1))
                b[i][j] = b[i][j + 1] = b[i + 1][j + 1] = ++id;
            else if (ok(i + 1, j) && ok(i + 1, j + 1))
                b[i][j] = b[i + 1][j] = b[i + 1][j + 1] = ++id;
            else if (ok(i + 1, j) && ok(i + 1, j - 1))
                b[i][j] = b[i + 1][j] = b[i + 1][j - 1] = ++id;
        }
    b[r][c] = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++)
            printf("%d ", b[i][j]);
        printf("\n");
    }
    return 0;
}
