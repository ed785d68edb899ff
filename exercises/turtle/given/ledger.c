// A hash table tells whether a crowd is known without a search through the entries. Each crowd
// is scrambled into the number of a slot, and is kept there, or in the next slot that is free.
#include "ledger.h"

#include "../../given/support.h"

#include <stdlib.h>

enum {
    FIRST_SLOT_BITS = 8
};

typedef struct {
    Word crowd;
    int parent; // The entry whose list is one command shorter.
    Direction command;
} Entry;

struct Ledger {
    Entry *entries; // There is room for half as many as there are slots.
    int count;
    int budget;
    Word *slots; // 0 is a free slot, so the empty crowd is noted apart.
    int slot_bits;
    bool has_empty_crowd;
};

static void check_entry(const Ledger *ledger, int entry)
{
    if (entry < 0 || entry >= ledger->count)
        given_stop("the ledger has no entry %d; its count is %d", entry, ledger->count);
}

// The slot that holds `crowd`, or the free one where it belongs.
static Word *slot_of(const Ledger *ledger, Word crowd)
{
    size_t mask = ((size_t)1 << ledger->slot_bits) - 1;
    size_t at =
        (size_t)((crowd ^ crowd >> 32) * 0x9E3779B97F4A7C15U >> (64 - ledger->slot_bits));
    while (ledger->slots[at] != 0 && ledger->slots[at] != crowd)
        at = (at + 1) & mask;
    return &ledger->slots[at];
}

static void make_room(Ledger *ledger, int slot_bits)
{
    size_t slots = (size_t)1 << slot_bits;
    free(ledger->slots);
    ledger->entries = given_resize(ledger->entries, slots / 2, sizeof *ledger->entries);
    ledger->slots = given_allocate(slots, sizeof *ledger->slots);
    ledger->slot_bits = slot_bits;
    for (int i = 0; i < ledger->count; i++)
        *slot_of(ledger, ledger->entries[i].crowd) = ledger->entries[i].crowd;
}

static void append(Ledger *ledger, Entry entry)
{
    if ((size_t)ledger->count == (size_t)1 << (ledger->slot_bits - 1))
        make_room(ledger, ledger->slot_bits + 1);
    *slot_of(ledger, entry.crowd) = entry.crowd;
    ledger->has_empty_crowd |= entry.crowd == 0;
    ledger->entries[ledger->count++] = entry;
}

Ledger *ledger_new(Word start, int budget)
{
    Ledger *ledger = given_allocate(1, sizeof *ledger);
    ledger->budget = budget;
    make_room(ledger, FIRST_SLOT_BITS);
    append(ledger, (Entry){.crowd = start});
    return ledger;
}

int ledger_count(const Ledger *ledger)
{
    return ledger->count;
}

Word ledger_crowd(const Ledger *ledger, int entry)
{
    check_entry(ledger, entry);
    return ledger->entries[entry].crowd;
}

static bool is_known(const Ledger *ledger, Word crowd)
{
    return crowd == 0 ? ledger->has_empty_crowd : *slot_of(ledger, crowd) != 0;
}

bool ledger_add(Ledger *ledger, int entry, Direction command, Word crowd)
{
    check_entry(ledger, entry);
    if (is_known(ledger, crowd))
        return true;
    if (ledger->count >= ledger->budget)
        return false;
    append(ledger, (Entry){crowd, entry, command});
    return true;
}

void ledger_trace(const Ledger *ledger, int entry, Commands *commands)
{
    check_entry(ledger, entry);
    commands->count = 0;
    for (; entry > 0; entry = ledger->entries[entry].parent)
        commands_add(commands, ledger->entries[entry].command);
    commands_reverse(commands);
}

void ledger_free(Ledger *ledger)
{
    free(ledger->entries);
    free(ledger->slots);
    free(ledger);
}
