// The proof: a search of every list that could still win. The contracts of the first two
// functions are in given/ledger.h, and the others are in shortest.h.
#include "shortest.h"

int ledger_hash(Word crowd, int bits)
{
    // solution: begin
    // stub: // TODO (step 2): scramble the crowd with HASH_MULTIPLIER, and keep the best bits.
    // stub: (void)crowd;
    // stub: (void)bits;
    // stub: return -1;
    // Carries run upward, so only the top of the product depends on every turtle.
    return (int)(crowd * HASH_MULTIPLIER >> (WORD_BITS - bits));
    // solution: end
}

int ledger_slot(const Word slots[], int size, int home, Word crowd)
{
    // solution: begin
    // stub: // TODO (step 3): look for the crowd, from its home onward.
    // stub: (void)slots;
    // stub: (void)size;
    // stub: (void)home;
    // stub: (void)crowd;
    // stub: return -1;
    int at = home;
    while (slots[at] != crowd && slots[at] != 0)
        at = (at + 1) % size;
    return at;
    // solution: end
}

// solution: begin
// Lowers one entry, in all six orders of its places. False if it cannot be lowered.
static bool lower_trio(const SmallMaze *small, Trios *trios, int a, int b, int c)
{
    int before = trios->need[a][b][c], fewest = before;
    for (Direction command = UP; command <= LEFT; command++) {
        int through = 1 + trios->need[small->next[a][command]][small->next[b][command]]
                                     [small->next[c][command]];
        if (through < fewest)
            fewest = through;
    }
    if (fewest == before)
        return false;
    trios->need[a][b][c] = trios->need[a][c][b] = trios->need[b][a][c] = (short)fewest;
    trios->need[b][c][a] = trios->need[c][a][b] = trios->need[c][b][a] = (short)fewest;
    return true;
}

// solution: end
void measure_trios(const SmallMaze *small, Trios *trios)
{
    // solution: begin
    // stub: // TODO (step 8): work out how many commands each trio needs.
    // stub: (void)small;
    // stub: (void)trios;
    for (int a = 0; a <= small->out; a++)
        for (int b = 0; b <= small->out; b++)
            for (int c = 0; c <= small->out; c++)
                trios->need[a][b][c] = TRIO_UNKNOWN;
    trios->need[small->out][small->out][small->out] = 0;
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (int a = 0; a <= small->out; a++)
            for (int b = 0; b <= a; b++)
                for (int c = 0; c <= b; c++)
                    lowered |= lower_trio(small, trios, a, b, c);
    }
    // solution: end
}

void find_rivals(const SmallMaze *small, const Trios *trios, int spare, Rivals *rivals)
{
    // solution: begin
    // stub: // TODO (step 9): for each two places, gather their rivals.
    // stub: (void)small;
    // stub: (void)trios;
    // stub: (void)spare;
    // stub: (void)rivals;
    for (int a = 0; a < small->out; a++) {
        for (int b = 0; b <= a; b++) {
            Word thirds = 0;
            for (int c = 0; c < small->out; c++)
                thirds |= (Word)(trios->need[a][b][c] > spare) << c;
            rivals->of[a][b] = rivals->of[b][a] = thirds;
        }
    }
    // solution: end
}

bool is_hopeless(const Rivals *rivals, Word crowd)
{
    // solution: begin
    // stub: // TODO (step 9): say whether the crowd holds a trio that is too slow.
    // stub: (void)rivals;
    // stub: (void)crowd;
    // stub: return false;
    int places[WORD_BITS];
    int count = small_maze_places(crowd, places);
    // A turtle may be taken more than once, which covers pairs and single turtles.
    for (int a = 0; a < count; a++)
        for (int b = a; b < count; b++)
            if ((rivals->of[places[a]][places[b]] & crowd) != 0)
                return true;
    return false;
    // solution: end
}

// solution: begin
// Breadth first, so the first list that leaves nobody is a shortest one.
static ProofOutcome explore(const SmallMaze *small, const Trios *trios, Ledger *ledger,
                            Commands *best)
{
    int longest = best->count - 1, entry = 0;
    for (int length = 1; length <= longest && entry < ledger_count(ledger); length++) {
        Rivals rivals;
        find_rivals(small, trios, longest - length, &rivals);
        for (int wave_end = ledger_count(ledger); entry < wave_end; entry++) {
            for (Direction command = UP; command <= LEFT; command++) {
                Word crowd = small_maze_step(small, ledger_crowd(ledger, entry), command);
                if (crowd == 0) {
                    ledger_trace(ledger, entry, best);
                    commands_add(best, command);
                    return PROOF_COMPLETE;
                }
                if (!is_hopeless(&rivals, crowd) && !ledger_add(ledger, entry, command, crowd))
                    return PROOF_OVER_BUDGET;
            }
        }
    }
    return PROOF_COMPLETE;
}

// solution: end
Proof prove_shortest(const Maze *maze, int budget, Commands *best)
{
    // solution: begin
    // stub: // TODO (step 4): search the crowds breadth first.
    // stub: // TODO (step 10): drop those that are hopeless.
    // stub: (void)maze;
    // stub: (void)budget;
    // stub: (void)best;
    // stub: return (Proof){0};
    SmallMaze small;
    if (!small_maze_init(&small, maze))
        return (Proof){PROOF_NOT_TRIED, 0};
    if (small.floor == 0) {
        best->count = 0;
        return (Proof){PROOF_COMPLETE, 0};
    }
    Trios trios;
    measure_trios(&small, &trios);
    Ledger *ledger = ledger_new(small.floor, budget);
    ProofOutcome outcome = explore(&small, &trios, ledger, best);
    Proof proof = {outcome, ledger_count(ledger)};
    ledger_free(ledger);
    return proof;
    // solution: end
}
