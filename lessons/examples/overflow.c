// Wrong on purpose: reads a count, and adds up that many squares.
#include <stdio.h>
#include <stdlib.h>

static void fill(int *squares, int count)
{
    for (int i = 0; i <= count; i++)
        squares[i] = i * i;
}

int main(void)
{
    int count = 0;
    if (scanf("%d", &count) != 1 || count < 1 || count > 1000)
        return EXIT_FAILURE;
    int *squares = calloc((size_t)count, sizeof *squares);
    if (squares == NULL)
        return EXIT_FAILURE;
    fill(squares, count);
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += squares[i];
    printf("%d\n", sum);
    free(squares);
    return EXIT_SUCCESS;
}
