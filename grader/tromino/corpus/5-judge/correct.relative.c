// The hole is measured from its square; paints after the calls; a flat array on the heap.
#include <stdio.h>
#include <stdlib.h>

static void fill(int *cells, int n, int top, int left, int size, int hr, int hc, int *next)
{
    if (size < 2)
        return;
    int h = size / 2;
    int taken = (hr >= h) * 2 + (hc >= h);
    for (int q = 3; q >= 0; q--) {
        int qr = q / 2, qc = q % 2;
        int nr = q == taken ? hr % h : (qr ? 0 : h - 1);
        int nc = q == taken ? hc % h : (qc ? 0 : h - 1);
        fill(cells, n, top + qr * h, left + qc * h, h, nr, nc, next);
    }
    int id = (*next)++;
    for (int q = 0; q < 4; q++)
        if (q != taken)
            cells[(top + h - 1 + q / 2) * n + left + h - 1 + q % 2] = id;
}

int main(void)
{
    int k, r, c, next = 1;
    if (scanf("%d %d %d", &k, &r, &c) != 3)
        return 1;
    int n = 1 << k;
    int *cells = calloc(n * n, sizeof(int));
    fill(cells, n, 0, 0, n, r - 1, c - 1, &next);
    for (int i = 0; i < n * n; i++)
        printf("%d%c", cells[i], i % n == n - 1 ? '\n' : ' ');
    free(cells);
    return 0;
}
