// The examples of the lesson on bitsets: three loops over the words of a set.
#include "../../../exercises/cover/7-bitsets/bitsets.h"

#include <stdio.h>

static int sum_of_members(const Word *set, int words)
{
    int sum = 0;
    for (int word = 0; word < words; word++)
        for (Word rest = set[word]; rest != 0; rest &= rest - 1)
            sum += word * WORD_BITS + __builtin_ctzll(rest);
    return sum;
}

FAST_POPCOUNT static int count_members(const Word *set, int words)
{
    int count = 0;
    for (int word = 0; word < words; word++)
        count += __builtin_popcountll(set[word]);
    return count;
}

static int slot_of(const Word *set, int words)
{
    Word hash = 0;
    for (int word = 0; word < words; word++)
        hash = (hash ^ set[word]) * 0x9e3779b97f4a7c15; // ^ gives a 1 where the bits differ.
    return (int)(hash >> 48);
}

int main(void)
{
    const Word set[] = {0x35, 0x01};
    printf("{0, 2, 4, 5, 64} has %d members, the sum %d and the slot %d.\n",
           count_members(set, 2), sum_of_members(set, 2), slot_of(set, 2));
    return 0;
}
