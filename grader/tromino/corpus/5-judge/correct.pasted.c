// Four pasted branches, 1-based arrays, base case of side 1, padded columns.
#include <stdio.h>

int a[257][257];
int cnt = 0;

void cover(int tr, int tc, int dr, int dc, int size)
{
    if (size == 1)
        return;
    int t = ++cnt;
    int s = size / 2;
    if (dr < tr + s && dc < tc + s) {
        cover(tr, tc, dr, dc, s);
    } else {
        a[tr + s - 1][tc + s - 1] = t;
        cover(tr, tc, tr + s - 1, tc + s - 1, s);
    }
    if (dr < tr + s && dc >= tc + s) {
        cover(tr, tc + s, dr, dc, s);
    } else {
        a[tr + s - 1][tc + s] = t;
        cover(tr, tc + s, tr + s - 1, tc + s, s);
    }
    if (dr >= tr + s && dc < tc + s) {
        cover(tr + s, tc, dr, dc, s);
    } else {
        a[tr + s][tc + s - 1] = t;
        cover(tr + s, tc, tr + s, tc + s - 1, s);
    }
    if (dr >= tr + s && dc >= tc + s) {
        cover(tr + s, tc + s, dr, dc, s);
    } else {
        a[tr + s][tc + s] = t;
        cover(tr + s, tc + s, tr + s, tc + s, s);
    }
}

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;
    cover(1, 1, r, c, n);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++)
            printf("%6d", a[i][j]);
        printf("\n");
    }
    return 0;
}
