// Picks the search that suits an instance, and sets it up.
#include "solver.h"

#include <stdlib.h>

// solution: begin
enum {
    MEGABYTE = 1024 * 1024,
    MEMO_BYTES = 64 * MEGABYTE,
    THREADS_BYTES = 144 * MEGABYTE, // For the table, and the searches of all threads.
    MAX_DEPTH = 4096,               // The search recurses, once for each option taken.
    FEW_ITEMS = 1000,               // With fewer items than this,
    SHORT_TABLE = 16384,            // and no more words than this, a table is always worth it.
    WORDS_PER_LINK = 8, // About how many words are read in the time that one link takes.
    LEVEL_BYTES = 512   // More than a stack frame and the notes on one depth.
};

// What one search needs: its shorter tables, which add up to less than the first one, and
// for each depth a position, a stack frame and some notes.
static double search_bytes(const Instance *instance)
{
    double words = words_for(instance->option_count);
    double table = words * instance->item_count * sizeof(Word);
    double level = (words + words_for(instance->item_count)) * sizeof(Word) + LEVEL_BYTES;
    return table + level * (instance->primary_count + 1) +
           2.0 * sizeof(int) * instance->option_count;
}

// How many threads there is memory for, after the table that they share.
static int threads_that_fit(const Instance *instance, int wanted)
{
    if (instance->primary_count > MAX_DEPTH)
        return 0;
    double room = THREADS_BYTES / search_bytes(instance) - 1;
    return room >= wanted ? wanted : room > 0 ? (int)room : 0;
}

// A step on bitsets reads the whole table, zeros included. A step on links touches only the
// options that clash with the one taken. In a large and sparse instance, those are far fewer.
static bool bitsets_pay(const Instance *instance)
{
    double words = (double)instance->item_count * words_for(instance->option_count);
    if (instance->item_count < FEW_ITEMS && words <= SHORT_TABLE)
        return true;
    double option_size = (double)instance->entry_count / instance->option_count;
    double item_size = (double)instance->entry_count / instance->item_count;
    return words < WORDS_PER_LINK * option_size * item_size * option_size;
}

// solution: end
uint64_t bitsets_search(const Instance *instance, Settings settings, CoverVisitor visit,
                        void *context)
{
    // solution: begin
    // stub: // TODO: at first, return what links_search() returns. The lesson goes on.
    // stub: (void)instance;
    // stub: (void)settings;
    // stub: (void)visit;
    // stub: (void)context;
    // stub: return 0;
    // Covers are listed by one thread, so that they come in the same order on every run.
    int threads = threads_that_fit(instance, visit != NULL ? 1 : settings.threads);
    if (threads == 0 || settings.method == METHOD_LINKS ||
        (settings.method == METHOD_AUTO && !bitsets_pay(instance)))
        return links_search(instance, visit, context);

    Instance renumbered = *instance;
    renumbered.entries = renumber_items(instance);
    Job job = {
        .table = bit_table_new(&renumbered),
        .kernel = kernel_best(settings.portable),
        .memo = memo_new(instance, MEMO_BYTES),
        .visit = visit,
        .context = context,
    };
    uint64_t covers = team_count(&job, threads);
    memo_free(job.memo);
    bit_table_free(&job.table);
    free(renumbered.entries);
    return covers;
    // solution: end
}
