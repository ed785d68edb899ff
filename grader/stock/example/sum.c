// The README's example. It should add up the numbers from 1 to n, and has a slip.
#include <stdio.h>

int main(void)
{
    int n = 0, sum = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 1; i < n; i++)
        sum += i;
    printf("%d\n", sum);
    return 0;
}
