#include <stdio.h>

int b[258][258], n, id;
const int S[4][4] = {{1, 0, 1, 1}, {1, -1, 1, 0}, {0, 1, 1, 0}, {0, 1, 1, 1}};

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
    for (int p = 0; p < n * n; p++) {
        int i = p / n + 1, j = p % n + 1, s = 0;
        if (b[i][j])
            continue;
        while (s < 4 && !put(i, j, i + S[s][0], j + S[s][1], i + S[s][2], j + S[s][3]))
            s++;
        if (s == 4)
            break;
    }
    b[r][c] = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++)
            printf("%d ", b[i][j]);
        printf("\n");
    }
    return 0;
}
