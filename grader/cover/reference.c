#include "cover/reference.h"

#include "base/fatal.h"

#include <stdlib.h>

enum {
    NOTHING = -1
};

// One decision: an item, and the part of its holders that is not yet tried.
typedef struct {
    int next;
    int end;
    int first_open; // No primary item below this one is still to be covered.
} Level;

typedef struct {
    const Instance *instance;
    int *holder_starts; // The options that hold item i start at holders[holder_starts[i]].
    int *holders;
    int *clashes; // For each option, how many of its items are taken.
    int *usable;  // For each item, how many of its options have no clash.
    bool *taken;
    long steps;
} Tally;

static Tally tally_new(const Instance *instance)
{
    size_t items = (size_t)instance->item_count;
    Tally tally = {
        .instance = instance,
        .holder_starts = must_alloc(items + 1, sizeof(int)),
        .holders = must_alloc((size_t)instance->entry_count + 1, sizeof(int)),
        .clashes = must_alloc((size_t)instance->option_count + 1, sizeof(int)),
        .usable = must_alloc(items + 1, sizeof(int)),
        .taken = must_alloc(items + 1, sizeof(bool)),
    };
    for (int entry = 0; entry < instance->entry_count; entry++)
        tally.holder_starts[instance->entries[entry] + 1]++;
    for (size_t item = 0; item < items; item++)
        tally.holder_starts[item + 1] += tally.holder_starts[item];
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        for (int i = 0; i < option.size; i++) {
            int item = option.items[i];
            tally.holders[tally.holder_starts[item] + tally.usable[item]++] = number;
        }
    }
    return tally;
}

static void tally_free(Tally *tally)
{
    free(tally->holder_starts);
    free(tally->holders);
    free(tally->clashes);
    free(tally->usable);
    free(tally->taken);
}

// Takes an option's items when change is 1, and gives them back when it is -1.
static void shift(Tally *tally, int number, int change)
{
    Option option = instance_option(tally->instance, number);
    for (int i = 0; i < option.size; i++) {
        int item = option.items[i];
        int end = tally->holder_starts[item + 1];
        tally->taken[item] = change > 0;
        tally->steps += end - tally->holder_starts[item];
        for (int at = tally->holder_starts[item]; at < end; at++) {
            int before = tally->clashes[tally->holders[at]];
            tally->clashes[tally->holders[at]] += change;
            if (before != 0 && before + change != 0)
                continue;
            Option other = instance_option(tally->instance, tally->holders[at]);
            for (int k = 0; k < other.size; k++)
                tally->usable[other.items[k]] -= change;
            tally->steps += other.size;
        }
    }
}

// Fills in the level for the scarcest open item. False when no item is open.
static bool open_level(Tally *tally, Level *level, int first_open)
{
    int count = tally->instance->primary_count;
    int item = first_open;
    while (item < count && tally->taken[item])
        item++;
    *level = (Level){.first_open = item};
    if (item == count)
        return false;
    int best = item;
    for (; item < count && tally->usable[best] > 1; item++)
        if (!tally->taken[item] && tally->usable[item] < tally->usable[best])
            best = item;
    tally->steps += item - first_open;
    level->next = tally->holder_starts[best];
    level->end = tally->holder_starts[best + 1];
    return true;
}

static int next_option(Tally *tally, Level *level)
{
    while (level->next < level->end) {
        int option = tally->holders[level->next++];
        tally->steps++;
        if (tally->clashes[option] == 0)
            return option;
    }
    return NOTHING;
}

ReferenceCount cover_reference(const Instance *instance, long budget, CoverVisitor visit,
                               void *context)
{
    Tally tally = tally_new(instance);
    Level *levels = must_alloc((size_t)instance->primary_count + 1, sizeof *levels);
    int *chosen = must_alloc((size_t)instance->primary_count + 1, sizeof *chosen);
    ReferenceCount result = {0};
    for (int depth = 0; !result.out_of_steps; depth++) {
        if (!open_level(&tally, &levels[depth], depth > 0 ? levels[depth - 1].first_open : 0)) {
            result.count++;
            if (visit != NULL && !visit(context, chosen, depth))
                break;
        }
        int option;
        while ((option = next_option(&tally, &levels[depth])) == NOTHING && depth > 0)
            shift(&tally, chosen[--depth], -1);
        if (option == NOTHING)
            break;
        chosen[depth] = option;
        shift(&tally, option, 1);
        result.out_of_steps = tally.steps > budget;
    }
    free(levels);
    free(chosen);
    tally_free(&tally);
    return result;
}
