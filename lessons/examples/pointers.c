// A function gets copies of its arguments. A copy of an address still leads to the original.
#include <stdio.h>

static void add_to_copy(int count)
{
    count = count + 1;
    printf("the copy is %d\n", count);
}

static void add_to_original(int *count)
{
    *count = *count + 1;
}

static int sum(const int *numbers, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += numbers[i];
    return total;
}

int main(void)
{
    int apples = 7;
    add_to_copy(apples);
    printf("apples is %d\n", apples);
    add_to_original(&apples);
    printf("apples is %d\n", apples);

    int prices[] = {10, 20, 30, 40};
    printf("all cost %d, the last two %d\n", sum(prices, 4), sum(prices + 2, 2));
    return 0;
}
