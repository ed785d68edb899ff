#include <stdio.h>

static int g[257][257], id;

/* rows r1..r2 and columns c1..c2, inclusive; (hr, hc) is taken */
static void solve(int r1, int r2, int c1, int c2, int hr, int hc)
{
    if (r1 >= r2 || c1 >= c2)
        return;
    int mr = (r1 + r2) / 2, mc = (c1 + c2) / 2;
    int up = hr <= mr, left = hc <= mc;
    int ar = mr, ac = mc, br = mr, bc = mc + 1;
    int cr = mr + 1, cc = mc, dr = mr + 1, dc = mc + 1;

    ++id;
    if (up && left)
        ar = hr, ac = hc;
    else
        g[ar][ac] = id;
    if (up && !left)
        br = hr, bc = hc;
    else
        g[br][bc] = id;
    if (!up && left)
        cr = hr, cc = hc;
    else
        g[cr][cc] = id;
    if (!up && !left)
        dr = hr, dc = hc;
    else
        g[dr][dc] = id;

    solve(r1, mr, c1, mc, ar, ac);
    solve(r1, mr, mc + 1, c2, br, bc);
    solve(mr + 1, r2, c1, mc, cr, cc);
    solve(mr + 1, r2, mc + 1, c2, dr, dc);
}

int main(void)
{
    int k, r, c, n;
    if (scanf("%d %d %d", &k, &r, &c) != 3)
        return 1;
    n = 1 << k;
    solve(1, n, 1, n, r, c);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            printf("%d%c", g[i][j], j == n ? '\n' : ' ');
    return 0;
}
