#include <stdio.h>
#define N 256
int floor_[N][N];
int next_id = 100;
const int DY[4] = {-1, -1, 1, 1};
const int DX[4] = {-1, 1, 1, -1};

/* (cy, cx) is the grid point at the middle of the square */
void go(int cy, int cx, int half, int py, int px)
{
    if (half == 0)
        return;
    int me = next_id++;
    int sy = py < cy ? 1 : -1;
    int sx = px < cx ? 1 : -1;
    for (int d = 0; d < 4; d++) {
        int y = cy - (DY[d] < 0), x = cx - (DX[d] < 0);
        if (DY[d] == sy && DX[d] == sx) {
            y = py;
            x = px;
        } else {
            floor_[y][x] = me;
        }
        go(cy + DY[d] * (half / 2), cx + DX[d] * (half / 2), half / 2, y, x);
    }
}

int main(void)
{
    int k, row, col;
    scanf("%d %d %d", &k, &row, &col);
    int side = 1 << k;
    row--;
    col--;
    go(side / 2, side / 2, side / 2, row, col);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            printf("%6d", floor_[y][x]);
        putchar('\n');
    }
}
