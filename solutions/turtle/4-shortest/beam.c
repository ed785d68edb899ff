// Beam search: keep only the most promising lists of each length. This file is optional: see
// shortest.h.
#include "shortest.h"

// solution: begin
#include <stdlib.h>
#include <string.h>

// A list is known by one set. Going forward, that is where turtles may be after it. Going
// backward, it is the starts that the list does not save. Either way the empty list has the
// whole floor, and a list is finished when its set is empty.

enum {
    LEAD = 2,          // How many commands ahead of the list to beat a guided beam aims to be.
    FAR_WEIGHT = 1000, // What the farthest turtle costs a forward beam.
    ASTRAY_WEIGHT = 3000, // What a turtle costs that the list to beat would not go on to save.
    SEEN_PER_PLACE = 8,
    // A rank holds, from the top: a set's cost, some of its hash to break ties, and its number.
    NUMBER_BITS = 20,
    TIE_BITS = 18
};

#define HOPELESS UINT64_MAX
#define NUMBER_MASK (((uint64_t)1 << NUMBER_BITS) - 1)

typedef struct {
    const Board *board;
    BeamKind kind;
    int width;
    int bound;                   // The length of the list to beat.
    int weight[MAZE_CELL_LIMIT]; // What a turtle in each cell costs, going forward.
    Word far_half[WORD_LIMIT];   // The cells past half of the largest distance.
    Word *unsaved;            // By length: the starts that so many last commands do not save.
    Word *parents, *children; // Child 4p + c is parent p with command c.
    int parent_count;
    uint64_t *ranks;
    int *history;   // By length and place: the child that was kept there.
    uint32_t *seen; // Hashes of recent sets. A newer one may push an older one out.
    size_t seen_size;
} Beam;

static bool grows_backward(const Beam *beam)
{
    return beam->kind == BEAM_BACKWARD || beam->kind == BEAM_FAR_BACK;
}

static Word *set_at(const Beam *beam, Word *sets, int number)
{
    return sets + (size_t)number * (size_t)beam->board->words;
}

// Adds neighboring bits in pairs, then fours, then eights, and then all eight bytes.
static int count_bits(Word word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    return (int)(word * 0x0101010101010101U >> 56);
}

// Zero for the empty set alone. Two sets that share a hash cost the beam a list, and no more.
// The width is mixed in, so that beams of different widths break their ties differently.
static uint64_t hash_set(const Beam *beam, const Word *set)
{
    int words = beam->board->words;
    uint64_t hash = (uint64_t)beam->width, multiplier = 0x9E3779B97F4A7C15U;
    Word any = 0;
    for (int i = 0; i < words; i++) {
        hash += (set[i] ^ set[i] >> 31) * multiplier;
        multiplier += 0xD6E8FEB86659FD92U;
        any |= set[i];
    }
    hash = (hash ^ hash >> 32) * multiplier;
    return any == 0 ? 0 : hash | 1;
}

static uint64_t backward_cost(const Beam *beam, const Word *set)
{
    uint64_t cost = 0;
    for (int i = 0; i < beam->board->words; i++)
        cost += (uint64_t)count_bits(set[i]);
    if (beam->kind == BEAM_FAR_BACK)
        for (int i = 0; i < beam->board->words; i++)
            cost += (uint64_t)count_bits(set[i] & beam->far_half[i]);
    return cost;
}

// `spare` is how many more commands the list may take.
static uint64_t forward_cost(const Beam *beam, const Word *set, int spare)
{
    const Word *astray = NULL;
    if (beam->kind == BEAM_GUIDED)
        astray = set_at(beam, beam->unsaved, spare > LEAD ? spare - LEAD : 0);
    uint64_t cost = 0;
    for (int i = 0; i < beam->board->words; i++) {
        for (Word rest = set[i]; rest != 0; rest &= rest - 1) {
            int bit = __builtin_ctzll(rest), cell = i * WORD_BITS + bit;
            if (beam->board->distance[cell] > spare)
                return HOPELESS;
            cost += (uint64_t)beam->weight[cell];
            if (astray != NULL)
                cost += ASTRAY_WEIGHT * (astray[i] >> bit & 1);
        }
    }
    return cost;
}

// Hoare's selection: moves the `wanted` lowest ranks to the front, in no order.
static void select_lowest(uint64_t *ranks, int count, int wanted)
{
    int low = 0, high = count - 1;
    while (low < wanted && wanted <= high) {
        uint64_t pivot = ranks[low + (high - low) / 2];
        int left = low, right = high;
        while (left <= right) {
            while (ranks[left] < pivot)
                left++;
            while (ranks[right] > pivot)
                right--;
            if (left <= right) {
                uint64_t rank = ranks[left];
                ranks[left++] = ranks[right];
                ranks[right--] = rank;
            }
        }
        if (wanted <= right)
            high = right;
        else
            low = left;
    }
}

static void keep_best(Beam *beam, int count, int length)
{
    select_lowest(beam->ranks, count, beam->width);
    beam->parent_count = count < beam->width ? count : beam->width;
    for (int place = 0; place < beam->parent_count; place++) {
        int child = (int)(beam->ranks[place] & NUMBER_MASK);
        beam->history[(size_t)length * (size_t)beam->width + (size_t)place] = child;
        memcpy(set_at(beam, beam->parents, place), set_at(beam, beam->children, child),
               (size_t)beam->board->words * sizeof(Word));
    }
}

// Makes the lists of `length` commands. Returns a child that is finished, or else -1.
static int grow(Beam *beam, int length)
{
    int count = 0;
    for (int child = 0; child < beam->parent_count * DIRECTION_COUNT; child++) {
        const Word *parent = set_at(beam, beam->parents, child / DIRECTION_COUNT);
        Direction command = (Direction)(child % DIRECTION_COUNT);
        Word *set = set_at(beam, beam->children, child);
        if (grows_backward(beam))
            board_backward(beam->board, parent, command, set);
        else
            board_forward(beam->board, parent, command, set);

        uint64_t hash = hash_set(beam, set);
        if (hash == 0)
            return child;
        uint32_t *slot = &beam->seen[(hash >> 32) * beam->seen_size >> 32];
        if (*slot == (uint32_t)hash)
            continue;
        *slot = (uint32_t)hash;

        uint64_t cost = grows_backward(beam) ? backward_cost(beam, set)
                                             : forward_cost(beam, set, beam->bound - length);
        if (cost != HOPELESS)
            beam->ranks[count++] =
                (cost << TIE_BITS | hash >> (64 - TIE_BITS)) << NUMBER_BITS | (uint64_t)child;
    }
    keep_best(beam, count, length);
    return -1;
}

// Follows a finished child's ancestors back to the empty list.
static void write_list(const Beam *beam, int child, int length, Commands *list)
{
    list->count = length;
    for (int left = length - 1; left >= 0; left--) {
        int position = grows_backward(beam) ? length - 1 - left : left;
        list->items[position] = (Direction)(child % DIRECTION_COUNT);
        size_t place = (size_t)child / DIRECTION_COUNT;
        child = beam->history[(size_t)left * (size_t)beam->width + place];
    }
}

// Counting turtles alone would leave the far ones for last, when each needs a trip of its own.
static void weigh_cells(Beam *beam)
{
    for (int cell = 0; cell < beam->board->words * WORD_BITS; cell++) {
        int64_t distance = beam->board->distance[cell], farthest = beam->board->farthest;
        int64_t weight = FAR_WEIGHT * distance * distance / (farthest * farthest);
        if (beam->kind == BEAM_FORWARD)
            weight = weight * weight / FAR_WEIGHT;
        beam->weight[cell] = 1 + (int)weight;
        if (2 * distance > farthest)
            beam->far_half[cell / WORD_BITS] |= (Word)1 << cell % WORD_BITS;
    }
}

static void follow_backward(Beam *beam, const Commands *list)
{
    size_t set_size = (size_t)beam->board->words * sizeof(Word);
    beam->unsaved = allocate((size_t)list->count + 1, set_size);
    memcpy(beam->unsaved, beam->board->floor, set_size);
    for (int length = 1; length <= list->count; length++)
        board_backward(beam->board, set_at(beam, beam->unsaved, length - 1),
                       list->items[list->count - length], set_at(beam, beam->unsaved, length));
}

// solution: end
void beam_search(const Board *board, BeamKind kind, int width, Commands *best)
{
    // solution: begin
    // stub: // TODO: grow lists one command at a time, and keep the best few of each length.
    // stub: (void)board;
    // stub: (void)kind;
    // stub: (void)width;
    // stub: (void)best;
    if (best->count == 0)
        return;
    int widest = (1 << NUMBER_BITS) / DIRECTION_COUNT;
    Beam beam = {board, kind, width < widest ? width : widest, .bound = best->count};
    size_t places = (size_t)beam.width, set_size = (size_t)board->words * sizeof(Word);
    beam.parents = allocate(places, set_size);
    beam.children = allocate(places * DIRECTION_COUNT, set_size);
    beam.ranks = allocate(places * DIRECTION_COUNT, sizeof *beam.ranks);
    beam.history = allocate(places * ((size_t)beam.bound + 1), sizeof *beam.history);
    beam.seen_size = places * SEEN_PER_PLACE;
    beam.seen = allocate(beam.seen_size, sizeof *beam.seen);
    weigh_cells(&beam);
    if (kind == BEAM_GUIDED)
        follow_backward(&beam, best);

    memcpy(beam.parents, board->floor, set_size);
    beam.parent_count = 1;
    for (int length = 1; length <= beam.bound && beam.parent_count > 0; length++) {
        int finished = grow(&beam, length);
        if (finished >= 0) {
            write_list(&beam, finished, length, best);
            break;
        }
    }

    free(beam.unsaved);
    free(beam.parents);
    free(beam.children);
    free(beam.ranks);
    free(beam.history);
    free(beam.seen);
    // solution: end
}
