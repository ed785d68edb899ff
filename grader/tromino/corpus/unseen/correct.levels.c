#include <stdbool.h>
#include <stdio.h>

int ans[256][256];
bool used[256][256];

bool empty(int y, int x, int len)
{
    for (int i = y; i < y + len; i++)
        for (int j = x; j < x + len; j++)
            if (used[i][j])
                return false;
    return true;
}

int main(void)
{
    int k, r, c;
    int no = 1;
    scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;
    used[r - 1][c - 1] = true;
    // largest blocks first; each holds one used cell
    for (int len = n; len >= 2; len /= 2) {
        int h = len / 2;
        for (int y = 0; y < n; y += len)
            for (int x = 0; x < n; x += len) {
                for (int q = 0; q < 4; q++) {
                    int dy = q >> 1, dx = q & 1;
                    if (empty(y + dy * h, x + dx * h, h)) {
                        ans[y + h - 1 + dy][x + h - 1 + dx] = no;
                        used[y + h - 1 + dy][x + h - 1 + dx] = true;
                    }
                }
                no++;
            }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%-7d", ans[i][j]);
        printf("\n");
    }
    return 0;
}
