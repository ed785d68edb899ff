#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int row, col;
} Point;

int **new_board(int n)
{
    int **b = malloc(n * sizeof(int *));
    for (int i = 0; i < n; i++)
        b[i] = calloc(n, sizeof(int));
    return b;
}

void fill(int **b, Point o, int n, Point hole, int *counter)
{
    if (n < 2)
        return;
    int half = n / 2;
    int quad = 0;
    if (hole.row >= o.row + half)
        quad += 2;
    if (hole.col >= o.col + half)
        quad += 1;

    Point mid[4];
    for (int q = 0; q < 4; q++) {
        Point corner = {o.row + q / 2 * half, o.col + q % 2 * half};
        mid[q].row = o.row + half - 1 + q / 2;
        mid[q].col = o.col + half - 1 + q % 2;
        fill(b, corner, half, q == quad ? hole : mid[q], counter);
    }
    /* the central tile goes in last */
    *counter += 1;
    for (int q = 0; q < 4; q++)
        if (q != quad)
            b[mid[q].row][mid[q].col] = *counter;
}

int main(void)
{
    int k, count = 0;
    Point p, origin = {0, 0};
    scanf("%d", &k);
    scanf("%d %d", &p.row, &p.col);
    p.row--;
    p.col--;
    int n = 1 << k;
    int **b = new_board(n);
    fill(b, origin, n, p, &count);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%5d ", b[i][j]);
        printf("\n");
    }
    for (int i = 0; i < n; i++)
        free(b[i]);
    free(b);
    return 0;
}
