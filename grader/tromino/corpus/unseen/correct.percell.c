#include <stdio.h>

/* Tile covering (i, j), numbered by its node in the quadtree. */
static int tile_at(int n, int i, int j, int r, int c)
{
    int node = 1;
    if (i == r && j == c)
        return 0;
    for (int h = n / 2; h > 0; h /= 2) {
        int qi = i >= h, qj = j >= h;
        if (qi != (r >= h) || qj != (c >= h)) {
            r = h - 1 + qi;
            c = h - 1 + qj;
            if (i == r && j == c)
                break;
        }
        i %= h;
        j %= h;
        r %= h;
        c %= h;
        node = node * 4 + qi * 2 + qj;
    }
    return node;
}

int main(void)
{
    int k, r, c;
    if (scanf("%d %d %d", &k, &r, &c) != 3)
        return 0;
    const int n = 1 << k;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j)
            printf(" %d", tile_at(n, i, j, r - 1, c - 1));
        putchar('\n');
    }
    return 0;
}
