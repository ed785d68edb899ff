// A set of numbers from 0 to 63, kept in one word.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// The set that holds this number and no other.
static uint64_t only(int number)
{
    return (uint64_t)1 << number;
}

static bool has(uint64_t set, int number)
{
    return (set & only(number)) != 0;
}

static void print_set(const char *name, uint64_t set)
{
    printf("%s:", name);
    for (int number = 0; number < 64; number++)
        if (has(set, number))
            printf(" %d", number);
    printf("\n");
}

int main(void)
{
    uint64_t a = only(0) | only(2) | only(3);
    uint64_t b = only(2) | only(5);
    print_set("both", a & b);
    print_set("either", a | b);
    print_set("a alone", a & ~b);
    a |= only(40);
    a &= ~only(0);
    print_set("a, changed", a);
    return 0;
}
