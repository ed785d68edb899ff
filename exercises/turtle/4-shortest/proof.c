// The proof: a search of every list that could still win. The contracts of the first two
// functions are in given/ledger.h, and the others are in shortest.h.
#include "shortest.h"

int ledger_hash(Word crowd, int bits)
{
    // TODO (step 2): scramble the crowd with HASH_MULTIPLIER, and keep the best bits.
    (void)crowd;
    (void)bits;
    return -1;
}

int ledger_slot(const Word slots[], int size, int home, Word crowd)
{
    // TODO (step 3): look for the crowd, from its home onward.
    (void)slots;
    (void)size;
    (void)home;
    (void)crowd;
    return -1;
}

void measure_trios(const SmallMaze *small, Trios *trios)
{
    // TODO (step 8): work out how many commands each trio needs.
    (void)small;
    (void)trios;
}

void find_rivals(const SmallMaze *small, const Trios *trios, int spare, Rivals *rivals)
{
    // TODO (step 9): for each two places, gather their rivals.
    (void)small;
    (void)trios;
    (void)spare;
    (void)rivals;
}

bool is_hopeless(const Rivals *rivals, Word crowd)
{
    // TODO (step 9): say whether the crowd holds a trio that is too slow.
    (void)rivals;
    (void)crowd;
    return false;
}

Proof prove_shortest(const Maze *maze, int budget, Commands *best)
{
    // TODO (step 4): search the crowds breadth first.
    // TODO (step 10): drop those that are hopeless.
    (void)maze;
    (void)budget;
    (void)best;
    return (Proof){0};
}
