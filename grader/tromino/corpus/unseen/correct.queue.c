#include <stdio.h>

struct job {
    int r, c, len, hr, hc;
};
static struct job queue[22000];
static short grid[256 * 256];

int main(void)
{
    int k, pr, pc, head = 0, tail = 0;
    int label = 0;
    scanf("%d %d %d", &k, &pr, &pc);
    int n = 1 << k;
    queue[tail++] = (struct job){0, 0, n, pr - 1, pc - 1};
    while (head < tail) {
        struct job j = queue[head++];
        int h = j.len >> 1;
        label++;
        for (int a = 0; a < 2; a++) {
            for (int b = 0; b < 2; b++) {
                struct job s = {j.r + a * h, j.c + b * h, h, j.hr, j.hc};
                int inside = j.hr >= s.r && j.hr < s.r + h && j.hc >= s.c && j.hc < s.c + h;
                if (!inside) {
                    s.hr = j.r + h - 1 + a;
                    s.hc = j.c + h - 1 + b;
                    grid[s.hr * n + s.hc] = label;
                }
                if (h > 1)
                    queue[tail++] = s;
            }
        }
    }
    for (int i = 0; i < n * n; i++)
        printf("%05d%s", grid[i], (i + 1) % n ? " " : "\n");
    return 0;
}
