// Scans each square for its occupied cell; base case of side 2; starts at the top right.
#include <stdio.h>

int grid[256][256];
int number;

void place(int x1, int y1, int x2, int y2, int x3, int y3)
{
    number++;
    grid[x1][y1] = grid[x2][y2] = grid[x3][y3] = number;
}

void tile(int n, int x, int y)
{
    if (n == 2) {
        number++;
        for (int i = 0; i < 2; i++)
            for (int j = 0; j < 2; j++)
                if (grid[x + i][y + j] == 0)
                    grid[x + i][y + j] = number;
        return;
    }
    int hr = 0, hc = 0;
    for (int i = x; i < x + n; i++)
        for (int j = y; j < y + n; j++)
            if (grid[i][j] != 0)
                hr = i, hc = j;
    int mx = x + n / 2, my = y + n / 2;
    if (hr < mx && hc < my)
        place(mx, my - 1, mx, my, mx - 1, my);
    else if (hr >= mx && hc < my)
        place(mx - 1, my, mx, my, mx - 1, my - 1);
    else if (hr < mx && hc >= my)
        place(mx, my - 1, mx, my, mx - 1, my - 1);
    else
        place(mx - 1, my, mx, my - 1, mx - 1, my - 1);
    tile(n / 2, x, y + n / 2);
    tile(n / 2, x, y);
    tile(n / 2, x + n / 2, y);
    tile(n / 2, x + n / 2, y + n / 2);
}

int main(void)
{
    int k, r, c;
    scanf("%d%d%d", &k, &r, &c);
    int n = 1 << k;
    grid[r - 1][c - 1] = -1;
    tile(n, 0, 0);
    grid[r - 1][c - 1] = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%d\t", grid[i][j]);
        printf("\r\n");
    }
    return 0;
}
