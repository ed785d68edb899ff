#include "base/random.h"

#include "base/fatal.h"

uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

int random_below(Random *random, int bound)
{
    return (int)(random_next(random) % (uint64_t)bound);
}

void random_shuffle(Random *random, int *values, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int chosen = random_below(random, last + 1);
        int value = values[chosen];
        values[chosen] = values[last];
        values[last] = value;
    }
}

int *random_order(Random *random, int count)
{
    int *order = must_alloc((size_t)count, sizeof *order);
    for (int i = 0; i < count; i++)
        order[i] = i;
    random_shuffle(random, order, count);
    return order;
}
