// One function finds things, and another, which it is handed, decides what to do with them.
#include <stdio.h>

typedef void (*Visitor)(int divisor, void *context);

static void for_each_divisor(int number, Visitor visit, void *context)
{
    for (int divisor = 1; divisor <= number; divisor++)
        if (number % divisor == 0)
            visit(divisor, context);
}

static void add_to_total(int divisor, void *context)
{
    int *total = context;
    *total += divisor;
}

int main(void)
{
    int total = 0;
    for_each_divisor(6, add_to_total, &total);
    printf("%d\n", total); // 1 + 2 + 3 + 6
    return 0;
}
