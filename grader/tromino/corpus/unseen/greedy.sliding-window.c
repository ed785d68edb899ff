#include <stdio.h>

int b[258][258], n, id;

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    n = 1 << k;
    b[r][c] = -1;
    /* fill three cells of each 2 x 2 window that has room */
    for (int i = 1; i < n; i++)
        for (int j = 1; j < n; j++) {
            int room = !b[i][j] + !b[i][j + 1] + !b[i + 1][j] + !b[i + 1][j + 1];
            if (room < 3)
                continue;
            id++;
            for (int q = 0, laid = 0; laid < 3; q++)
                if (!b[i + q / 2][j + q % 2]) {
                    b[i + q / 2][j + q % 2] = id;
                    laid++;
                }
        }
    b[r][c] = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++)
            printf("%d ", b[i][j]);
        printf("\n");
    }
    return 0;
}
