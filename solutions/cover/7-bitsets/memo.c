// A bounded memory of the positions that are already counted.
#include "solver.h"

// solution: begin
// stub: // Optional: room for a way not to count the same thing twice.
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// An option is live exactly when all its items are open, so the open items name a position.
// They are stored whole: a hash only says where to look, and can never cause a wrong count.
typedef struct {
    atomic_bool busy; // Set while a thread reads or writes the rest.
    float nodes;
    uint64_t covers;
    Word open[]; // All zero in an unused slot.
} Slot;

struct Memo {
    char *slots;
    size_t slot_size;
    size_t capacity;      // How many slots there are: a power of two.
    int words;            // The length of Slot::open.
    atomic_size_t in_use; // How many of them hashes are spread over: a power of two.
    atomic_size_t stores; // Since that last grew.
};

enum {
    FIRST_SLOTS = 256,
    SLOTS_PER_STORE = 2 // Any more crowded, and the slots in use are doubled.
};

// The system provides a page of memory only when it is first touched. So all slots are
// allocated at once, and a short search keeps to the first few.
Memo *memo_new(const Instance *instance, size_t bytes)
{
    Memo *memo = cover_alloc(1, sizeof *memo);
    memo->words = words_for(instance->item_count);
    memo->slot_size = sizeof(Slot) + (size_t)memo->words * sizeof(Word);
    memo->capacity = 1;
    while (2 * memo->capacity * memo->slot_size <= bytes)
        memo->capacity *= 2;
    memo->slots = cover_alloc(memo->capacity, memo->slot_size);
    atomic_init(&memo->in_use, memo->capacity < FIRST_SLOTS ? memo->capacity : FIRST_SLOTS);
    atomic_init(&memo->stores, 0);
    return memo;
}

void memo_free(Memo *memo)
{
    free(memo->slots);
    free(memo);
}

// The one slot where a position may be. Null if another thread has it: nobody ever waits.
static Slot *lock_slot(Memo *memo, const Word *open)
{
    const uint64_t golden = 0x9e3779b97f4a7c15; // 2^64 over the golden ratio: it mixes well.
    uint64_t hash = 0;
    for (int word = 0; word < memo->words; word++) {
        hash = (hash ^ open[word]) * golden;
        hash ^= hash >> 32;
    }
    size_t index = (size_t)(hash * golden >> 32) & (atomic_load(&memo->in_use) - 1);
    Slot *slot = (Slot *)(memo->slots + index * memo->slot_size);
    return atomic_exchange_explicit(&slot->busy, true, memory_order_acquire) ? NULL : slot;
}

static void unlock_slot(Slot *slot)
{
    atomic_store_explicit(&slot->busy, false, memory_order_release);
}

bool memo_find(Memo *memo, const Word *open, Tally *tally)
{
    Slot *slot = lock_slot(memo, open);
    if (slot == NULL)
        return false;
    bool found = memcmp(slot->open, open, (size_t)memo->words * sizeof(Word)) == 0;
    if (found)
        *tally = (Tally){slot->covers, slot->nodes};
    unlock_slot(slot);
    return found;
}

// Doubling leaves half of the positions in the wrong slot. They are merely forgotten.
static void grow_if_crowded(Memo *memo)
{
    size_t in_use = atomic_load(&memo->in_use);
    if (in_use < memo->capacity &&
        atomic_fetch_add(&memo->stores, 1) >= in_use / SLOTS_PER_STORE) {
        atomic_store(&memo->stores, 0);
        atomic_compare_exchange_strong(&memo->in_use, &in_use, 2 * in_use);
    }
}

void memo_store(Memo *memo, const Word *open, Tally tally)
{
    grow_if_crowded(memo);
    Slot *slot = lock_slot(memo, open);
    if (slot == NULL)
        return;
    memcpy(slot->open, open, (size_t)memo->words * sizeof(Word));
    slot->covers = tally.covers;
    slot->nodes = (float)tally.nodes;
    unlock_slot(slot);
}
// solution: end
