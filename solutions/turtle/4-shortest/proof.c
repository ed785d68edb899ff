// The proof: a search of every list that could still win. This file is optional: see shortest.h.
#include "shortest.h"

// solution: begin
#include <limits.h>
#include <stdlib.h>

enum {
    PLACE_LIMIT = WORD_BITS + 1,
    FAR = SHRT_MAX,
    FIRST_SLOT_BITS = 10
};

// A maze so small that a set of its cells is one word.
typedef struct {
    int out;    // The cells of the floor are numbered from 0, and this next number is any exit.
    int places; // The cells, and that one.
    int next[PLACE_LIMIT][DIRECTION_COUNT];
    // The fewest commands that get the turtles in three places all out.
    short trio[PLACE_LIMIT][PLACE_LIMIT][PLACE_LIMIT];
    // For a >= b: each c <= b whose trio with them needs more commands than are left.
    Word rivals[WORD_BITS][WORD_BITS];
} SmallMaze;

// A set of cells, and how the search first came to it.
typedef struct {
    Word set;
    int parent;
    Direction command;
} State;

typedef struct {
    State *states; // In the order found, so that this is also the queue.
    int count;
    Word *slots; // A hash table of their sets; 0 is a free slot.
    int slot_bits;
} Search;

static void number_cells(const Maze *maze, SmallMaze *small)
{
    Crowd floor;
    crowd_fill(maze, &floor);
    small->out = floor.count;
    small->places = floor.count + 1;
    for (int from = 0; from < small->places; from++)
        for (Direction command = UP; command <= LEFT; command++)
            small->next[from][command] = small->out;
    for (int from = 0; from < floor.count; from++)
        for (Direction command = UP; command <= LEFT; command++)
            for (int to = 0; to < floor.count; to++)
                if (cell_equals(step(maze, floor.cells[from], command), floor.cells[to]))
                    small->next[from][command] = to;
}

static bool improve_trio(SmallMaze *small, int a, int b, int c)
{
    int before = small->trio[a][b][c], fewest = before;
    for (Direction command = UP; command <= LEFT; command++) {
        int through = 1 + small->trio[small->next[a][command]][small->next[b][command]]
                                     [small->next[c][command]];
        fewest = through < fewest ? through : fewest;
    }
    if (fewest == before)
        return false;
    small->trio[a][b][c] = small->trio[a][c][b] = small->trio[b][a][c] = (short)fewest;
    small->trio[b][c][a] = small->trio[c][a][b] = small->trio[c][b][a] = (short)fewest;
    return true;
}

// Lowers estimates until none can be lowered. Two places of a trio may be the same, or out, so
// the table covers pairs and single turtles too.
static void measure_trios(SmallMaze *small)
{
    for (int a = 0; a < small->places; a++)
        for (int b = 0; b < small->places; b++)
            for (int c = 0; c < small->places; c++)
                small->trio[a][b][c] = FAR;
    small->trio[small->out][small->out][small->out] = 0;
    for (bool improved = true; improved;) {
        improved = false;
        for (int a = 0; a < small->places; a++)
            for (int b = 0; b <= a; b++)
                for (int c = 0; c <= b; c++)
                    improved |= improve_trio(small, a, b, c);
    }
}

static void find_rivals(SmallMaze *small, int spare)
{
    for (int a = 0; a < small->out; a++) {
        for (int b = 0; b <= a; b++) {
            small->rivals[a][b] = 0;
            for (int c = 0; c <= b; c++)
                small->rivals[a][b] |= (Word)(small->trio[a][b][c] > spare) << c;
        }
    }
}

static bool is_hopeless(const SmallMaze *small, Word set)
{
    for (Word from_b = set; from_b != 0; from_b &= from_b - 1) {
        int b = __builtin_ctzll(from_b);
        for (Word from_a = from_b; from_a != 0; from_a &= from_a - 1)
            if ((small->rivals[__builtin_ctzll(from_a)][b] & set) != 0)
                return true;
    }
    return false;
}

static Word advance(const SmallMaze *small, Word set, Direction command)
{
    Word after = 0;
    for (Word rest = set; rest != 0; rest &= rest - 1) {
        int to = small->next[__builtin_ctzll(rest)][command];
        if (to != small->out)
            after |= (Word)1 << to;
    }
    return after;
}

// The slot that holds `set`, or the free one where it belongs.
static Word *slot_of(const Search *search, Word set)
{
    size_t mask = ((size_t)1 << search->slot_bits) - 1;
    size_t at = (size_t)((set ^ set >> 32) * 0x9E3779B97F4A7C15U >> (64 - search->slot_bits));
    while (search->slots[at] != 0 && search->slots[at] != set)
        at = (at + 1) & mask;
    return &search->slots[at];
}

static void rebuild_table(Search *search, int slot_bits)
{
    free(search->slots);
    search->slot_bits = slot_bits;
    search->slots = allocate((size_t)1 << slot_bits, sizeof *search->slots);
    for (int i = 0; i < search->count; i++)
        *slot_of(search, search->states[i].set) = search->states[i].set;
}

// Stores a state unless its set is known. False if the budget has no room for it.
static bool remember(Search *search, State state)
{
    Word *slot = slot_of(search, state.set);
    if (*slot != 0)
        return true;
    if (search->count == STATE_BUDGET)
        return false;
    *slot = state.set;
    search->states[search->count++] = state;
    if (2 * search->count > 1 << search->slot_bits)
        rebuild_table(search, search->slot_bits + 1);
    return true;
}

static void write_list(const Search *search, State last, int length, Commands *list)
{
    list->count = length;
    for (int position = length - 1; position >= 0; position--) {
        list->items[position] = last.command;
        last = search->states[last.parent];
    }
}

// Breadth first, so the first list that empties the set is a shortest one.
static ProofOutcome explore(SmallMaze *small, Search *search, Commands *best)
{
    int longest = best->count - 1, parent = 0;
    for (int length = 1; length <= longest; length++) {
        find_rivals(small, longest - length);
        for (int layer_end = search->count; parent < layer_end; parent++) {
            for (Direction command = UP; command <= LEFT; command++) {
                State child = {advance(small, search->states[parent].set, command), parent,
                               command};
                if (is_hopeless(small, child.set))
                    continue;
                if (child.set == 0) {
                    write_list(search, child, length, best);
                    return PROOF_COMPLETE;
                }
                if (!remember(search, child))
                    return PROOF_OVER_BUDGET;
            }
        }
    }
    return PROOF_COMPLETE;
}

// solution: end
Proof prove_shortest(const Maze *maze, Commands *best)
{
    // solution: begin
    // stub: // TODO: search the sets of cells, and drop those that cannot win.
    // stub: (void)maze;
    // stub: (void)best;
    // stub: return (Proof){0};
    int cells = maze_count(maze, CELL_FLOOR);
    if (cells > WORD_BITS)
        return (Proof){PROOF_NOT_TRIED, 0};
    if (cells == 0) {
        best->count = 0;
        return (Proof){PROOF_COMPLETE, 0};
    }
    SmallMaze *small = allocate(1, sizeof *small);
    number_cells(maze, small);
    measure_trios(small);

    Search search = {.states = allocate(STATE_BUDGET, sizeof(State))};
    rebuild_table(&search, FIRST_SLOT_BITS);
    remember(&search, (State){.set = ~(Word)0 >> (WORD_BITS - cells)});
    ProofOutcome outcome = explore(small, &search, best);
    free(small);
    free(search.states);
    free(search.slots);
    return (Proof){outcome, search.count};
    // solution: end
}
