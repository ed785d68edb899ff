#include <stdio.h>

int main(void)
{
    static int result[256][256];
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;

    // Zigzag along each pair of rows, and start a new tile after every three cells.
    int visited = 0;
    for (int band = 0; band < n; band += 2) {
        for (int step = 0; step < 2 * n; step++) {
            int row = band + step % 2;
            int col = band % 4 == 0 ? step / 2 : n - 1 - step / 2;
            if (row == r - 1 && col == c - 1)
                continue;
            result[row][col] = visited / 3 + 1;
            visited++;
        }
    }

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++)
            printf("%d ", result[row][col]);
        printf("\n");
    }
    return 0;
}
