// Inclusive bounds, and one case of four calls for each place of the hole.
#include <stdio.h>

static int b[300][300], id;

static void go(int r1, int c1, int r2, int c2, int x, int y)
{
    if (r2 - r1 == 1) {
        id++;
        for (int i = r1; i <= r2; i++)
            for (int j = c1; j <= c2; j++)
                if (i != x || j != y)
                    b[i][j] = id;
        return;
    }
    int m = (r1 + r2) / 2, p = (c1 + c2) / 2;
    id++;
    if (x <= m && y <= p) {
        b[m][p + 1] = b[m + 1][p] = b[m + 1][p + 1] = id;
        go(r1, c1, m, p, x, y);
        go(r1, p + 1, m, c2, m, p + 1);
        go(m + 1, c1, r2, p, m + 1, p);
        go(m + 1, p + 1, r2, c2, m + 1, p + 1);
    } else if (x <= m) {
        b[m][p] = b[m + 1][p] = b[m + 1][p + 1] = id;
        go(r1, c1, m, p, m, p);
        go(r1, p + 1, m, c2, x, y);
        go(m + 1, c1, r2, p, m + 1, p);
        go(m + 1, p + 1, r2, c2, m + 1, p + 1);
    } else if (y <= p) {
        b[m][p] = b[m][p + 1] = b[m + 1][p + 1] = id;
        go(r1, c1, m, p, m, p);
        go(r1, p + 1, m, c2, m, p + 1);
        go(m + 1, c1, r2, p, x, y);
        go(m + 1, p + 1, r2, c2, m + 1, p + 1);
    } else {
        b[m][p] = b[m][p + 1] = b[m + 1][p] = id;
        go(r1, c1, m, p, m, p);
        go(r1, p + 1, m, c2, m, p + 1);
        go(m + 1, c1, r2, p, m + 1, p);
        go(m + 1, p + 1, r2, c2, x, y);
    }
}

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;
    go(0, 0, n - 1, n - 1, r - 1, c - 1);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%05d ", b[i][j]);
        printf("\n\n");
    }
    return 0;
}
