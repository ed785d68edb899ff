#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int k, r, c, tiles = 0;
    if (scanf("%d %d %d", &k, &r, &c) != 3)
        return 1;
    int n = 1 << k, w = n + 2;
    int *cell = calloc(w * w, sizeof *cell);
    char *vacant = calloc(w * w, 1);
    int shape[4][2] = {{1, w + 1}, {w - 1, w}, {1, w}, {w, w + 1}};
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            vacant[i * w + j] = i != r || j != c;
    for (int p = 0; p < w * w; p++)
        for (int s = 0; s < 4 && vacant[p]; s++) {
            int u = p + shape[s][0], v = p + shape[s][1];
            if (vacant[u] && vacant[v]) {
                vacant[p] = vacant[u] = vacant[v] = 0;
                cell[p] = cell[u] = cell[v] = ++tiles;
            }
        }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++)
            printf("%6d", cell[i * w + j]);
        puts("");
    }
    free(cell);
    free(vacant);
    return 0;
}
