// No list is stored whole. Offer number 4p + c is the list in place p with command c, and each
// wave records which offers it kept, so a list can be traced back through the waves.
#include "beam.h"

#include "../../given/support.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEN_PER_PLACE = 8,
    // A rank holds, from the top: an offer's cost, some of its hash to break ties, and its
    // number.
    NUMBER_BITS = 20,
    TIE_BITS = 18
};

struct Beam {
    int words;       // In each set.
    int width;       // The most lists in a wave.
    int size;        // The lists in this one.
    int length;      // Their number of commands.
    Word *sets;      // By place.
    Word *offered;   // By an offer's number.
    uint64_t *ranks; // Of the offers that were not dropped.
    int rank_count;
    int *history;     // By wave and place: the number of the offer that was kept there.
    int history_room; // In waves.
    uint32_t *seen;   // Hashes of recent sets. A newer one may push an older one out.
    size_t seen_size;
};

static size_t set_size(const Beam *beam)
{
    return (size_t)beam->words * sizeof(Word);
}

static Word *set_at(const Beam *beam, Word *sets, int number)
{
    return sets + (size_t)number * (size_t)beam->words;
}

static int *history_of(const Beam *beam, int wave)
{
    return beam->history + (size_t)wave * (size_t)beam->width;
}

static void check_place(const Beam *beam, int place, const char *function)
{
    if (place < 0 || place >= beam->size)
        given_stop("%s() was given place %d, but the wave's size is %d", function, place,
                   beam->size);
}

Beam *beam_new(const Board *board, int width)
{
    if (width < 1 || width > BEAM_WIDTH_LIMIT)
        given_stop("a beam's width is from 1 to %d, not %d", BEAM_WIDTH_LIMIT, width);
    size_t places = (size_t)width;
    Beam *beam = given_allocate(1, sizeof *beam);
    *beam = (Beam){board->words, width, .size = 1, .seen_size = places * SEEN_PER_PLACE};
    beam->sets = given_allocate(places, set_size(beam));
    beam->offered = given_allocate(places * DIRECTION_COUNT, set_size(beam));
    beam->ranks = given_allocate(places * DIRECTION_COUNT, sizeof *beam->ranks);
    beam->seen = given_allocate(beam->seen_size, sizeof *beam->seen);
    memcpy(beam->sets, board->floor, set_size(beam));
    return beam;
}

int beam_size(const Beam *beam)
{
    return beam->size;
}

const Word *beam_set(const Beam *beam, int place)
{
    check_place(beam, place, "beam_set");
    return set_at(beam, beam->sets, place);
}

// Copies a set, and scrambles it into one number on the way. Two sets that share a hash cost
// the beam a list, and no more. Beams of different widths break their ties differently.
static uint64_t copy_and_hash(const Beam *beam, const Word set[], Word copy[])
{
    uint64_t hash = (uint64_t)beam->width, multiplier = 0x9E3779B97F4A7C15U;
    for (int i = 0, words = beam->words; i < words; i++) {
        Word word = copy[i] = set[i];
        hash += (word ^ word >> 31) * multiplier;
        multiplier += 0xD6E8FEB86659FD92U;
    }
    return (hash ^ hash >> 32) * multiplier | 1; // Never 0, which is a free slot of `seen`.
}

void beam_offer(Beam *beam, int place, Direction command, const Word set[], int cost)
{
    check_place(beam, place, "beam_offer");
    if ((unsigned)command >= DIRECTION_COUNT)
        given_stop("beam_offer() was given %d, which is no command", (int)command);
    if (cost < 0 || cost > BEAM_COST_LIMIT)
        given_stop("a cost is from 0 to %d, not %d", BEAM_COST_LIMIT, cost);
    if (beam->rank_count == beam->size * DIRECTION_COUNT)
        given_stop(
            "a wave got more than four offers for each list; is beam_advance() missing?");

    int number = place * DIRECTION_COUNT + (int)command;
    uint64_t hash = copy_and_hash(beam, set, set_at(beam, beam->offered, number));
    uint32_t *slot = &beam->seen[(hash >> 32) * beam->seen_size >> 32];
    if (*slot == (uint32_t)hash)
        return;
    *slot = (uint32_t)hash;
    uint64_t order = (uint64_t)cost << TIE_BITS | hash >> (64 - TIE_BITS);
    beam->ranks[beam->rank_count++] = order << NUMBER_BITS | (uint64_t)number;
}

// Moves the `wanted` lowest ranks to the front, in no order. Each turn splits the part that is
// still in doubt around one of its ranks. It swaps whether or not a rank is low, because a
// processor would guess that branch wrongly half of the time.
static void select_lowest(uint64_t *ranks, int count, int wanted)
{
    int low = 0, high = count;
    while (low < wanted && wanted < high) {
        int middle = low + (high - low) / 2, split = low;
        uint64_t pivot = ranks[middle];
        ranks[middle] = ranks[high - 1];
        for (int i = low; i < high - 1; i++) {
            uint64_t rank = ranks[i];
            ranks[i] = ranks[split];
            ranks[split] = rank;
            split += rank < pivot;
        }
        ranks[high - 1] = ranks[split];
        ranks[split] = pivot;
        if (wanted <= split)
            high = split;
        else
            low = split + 1;
    }
}

void beam_advance(Beam *beam)
{
    if (beam->length == beam->history_room) {
        beam->history_room = 2 * beam->history_room + 1;
        beam->history = given_resize(beam->history, (size_t)beam->history_room,
                                     (size_t)beam->width * sizeof *beam->history);
    }
    select_lowest(beam->ranks, beam->rank_count, beam->width);
    beam->size = beam->rank_count < beam->width ? beam->rank_count : beam->width;
    beam->rank_count = 0;
    int *kept = history_of(beam, beam->length++);
    for (int place = 0; place < beam->size; place++) {
        kept[place] = (int)(beam->ranks[place] % (1U << NUMBER_BITS));
        memcpy(set_at(beam, beam->sets, place), set_at(beam, beam->offered, kept[place]),
               set_size(beam));
    }
}

void beam_trace(const Beam *beam, int place, Commands *commands)
{
    check_place(beam, place, "beam_trace");
    commands->count = 0;
    for (int wave = beam->length - 1; wave >= 0; wave--) {
        int number = history_of(beam, wave)[place];
        commands_add(commands, (Direction)(number % DIRECTION_COUNT));
        place = number / DIRECTION_COUNT;
    }
    commands_reverse(commands);
}

void beam_free(Beam *beam)
{
    free(beam->sets);
    free(beam->offered);
    free(beam->ranks);
    free(beam->history);
    free(beam->seen);
    free(beam);
}
