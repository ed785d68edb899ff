#include <stdio.h>
int b[256][256], n;
int d[4][4] = {{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}};
int is_free(int r, int c)
{
    return r < n && c >= 0 && c < n && b[r][c] == 0;
}
int search(int p, int id)
{
    while (p < n * n && b[p / n][p % n])
        p++;
    if (p == n * n)
        return 1;
    int r = p / n, c = p % n;
    for (int s = 0; s < 4; s++) {
        int r1 = r + d[s][0], c1 = c + d[s][1], r2 = r + d[s][2], c2 = c + d[s][3];
        if (!is_free(r1, c1) || !is_free(r2, c2))
            continue;
        b[r][c] = b[r1][c1] = b[r2][c2] = id;
        if (search(p + 1, id + 1))
            return 1;
        b[r][c] = b[r1][c1] = b[r2][c2] = 0;
    }
    return 0;
}
int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    n = 1 << k;
    b[r - 1][c - 1] = -1;
    search(0, 1);
    b[r - 1][c - 1] = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            printf("%d%c", b[i][j], j + 1 < n ? ' ' : '\n');
    return 0;
}
