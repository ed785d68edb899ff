#include <stdio.h>
int a[300][300];

// The hole (x, y) is relative to the corner. Returns the next unused number.
int f(int top, int left, int k, int x, int y, int num)
{
    if (k == 0)
        return num;
    int m = 1 << (k - 1);
    int R = top + m, C = left + m;
    int q = (x >= m) * 2 + (y >= m);
    if (q != 0)
        a[R - 1][C - 1] = num;
    if (q != 1)
        a[R - 1][C] = num;
    if (q != 2)
        a[R][C - 1] = num;
    if (q != 3)
        a[R][C] = num;
    num++;
    num = f(top, left, k - 1, q == 0 ? x : m - 1, q == 0 ? y : m - 1, num);
    num = f(R, left, k - 1, q == 2 ? x - m : 0, q == 2 ? y : m - 1, num);
    num = f(top, C, k - 1, q == 1 ? x : m - 1, q == 1 ? y - m : 0, num);
    num = f(R, C, k - 1, q == 3 ? x - m : 0, q == 3 ? y - m : 0, num);
    return num;
}

int main()
{
    int k, x, y, i, j;
    scanf("%d%d%d", &k, &x, &y);
    f(0, 0, k, x - 1, y - 1, 1);
    for (i = 0; i < 1 << k; i++) {
        for (j = 0; j < 1 << k; j++) {
            if (j)
                printf(" ");
            printf("%d", a[i][j]);
        }
        puts("");
    }
    return 0;
}
