// A hash table tells whether a crowd is known without a search through the entries. It is never
// more than half full: it doubles, and every crowd is put in afresh.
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

// Stand-ins, for a program that defines neither function. They are weak: the linker takes those
// of proof.c in their place. They do not use the lesson's methods, which are simpler.
__attribute__((weak)) int ledger_hash(Word crowd, int bits)
{
    for (int round = 0; round < 3; round++)
        crowd = (crowd ^ crowd >> 32) * 0xD6E8FEB86659FD93U;
    return (int)(crowd >> 32 & (((Word)1 << bits) - 1));
}

__attribute__((weak)) int ledger_slot(const Word slots[], int size, int home, Word crowd)
{
    for (int flips = 0; flips < size; flips++)
        if (slots[home ^ flips] == crowd || slots[home ^ flips] == 0)
            return home ^ flips;
    return -1;
}

// The slot that holds `crowd`, or the free one where it belongs. A wrong slot would lose a
// crowd without a sign, and a proof with it, so the answers are checked.
static Word *slot_of(const Ledger *ledger, Word crowd)
{
    int size = 1 << ledger->slot_bits, home = ledger_hash(crowd, ledger->slot_bits);
    if (home < 0 || home >= size)
        given_stop("ledger_hash() gave %d, but the ledger's slots are 0 to %d", home, size - 1);
    int at = ledger_slot(ledger->slots, size, home, crowd);
    if (at < 0 || at >= size)
        given_stop("ledger_slot() gave %d, but the ledger's slots are 0 to %d", at, size - 1);
    if (ledger->slots[at] != 0 && ledger->slots[at] != crowd)
        given_stop("ledger_slot() gave slot %d, which holds another crowd", at);
    return &ledger->slots[at];
}

static void note(Ledger *ledger, Word crowd)
{
    if (crowd == 0)
        ledger->has_empty_crowd = true;
    else
        *slot_of(ledger, crowd) = crowd;
}

static void make_room(Ledger *ledger, int slot_bits)
{
    size_t slots = (size_t)1 << slot_bits;
    free(ledger->slots);
    ledger->entries = given_resize(ledger->entries, slots / 2, sizeof *ledger->entries);
    ledger->slots = given_allocate(slots, sizeof *ledger->slots);
    ledger->slot_bits = slot_bits;
    for (int i = 0; i < ledger->count; i++)
        note(ledger, ledger->entries[i].crowd);
}

static void append(Ledger *ledger, Entry entry)
{
    if ((size_t)ledger->count == (size_t)1 << (ledger->slot_bits - 1))
        make_room(ledger, ledger->slot_bits + 1);
    note(ledger, entry.crowd);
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
