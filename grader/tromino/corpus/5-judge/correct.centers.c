// A square is its center and half its side; a stack of jobs; only free cells are painted.
#include <stdio.h>
#include <string.h>

struct job {
    int cy, cx, half, hy, hx;
};

int main(void)
{
    int floor[256][256];
    struct job stack[64];
    int k, r, c, jobs = 0, tiles = 0;
    scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;
    memset(floor, 0, sizeof floor);
    stack[jobs++] = (struct job){n / 2, n / 2, n / 2, r - 1, c - 1};
    while (jobs > 0) {
        struct job j = stack[--jobs];
        tiles++;
        for (int sx = -1; sx <= 1; sx += 2) {
            for (int sy = -1; sy <= 1; sy += 2) {
                int y = j.cy - (sy < 0), x = j.cx - (sx < 0), q = j.half / 2;
                if ((j.hy < j.cy) == (sy < 0) && (j.hx < j.cx) == (sx < 0))
                    y = j.hy, x = j.hx;
                else if (floor[y][x] == 0)
                    floor[y][x] = tiles;
                if (q > 0)
                    stack[jobs++] = (struct job){j.cy + sy * q, j.cx + sx * q, q, y, x};
            }
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%-6d", floor[i][j]);
        putchar('\n');
    }
    return 0;
}
