// An order of the items that does not depend on how the file happened to list them.
#include "solver.h"

// solution: begin
// stub: // Optional: room for what prepares an instance before the search.
#include <stdlib.h>

static int find_thinnest(const BitTable *table)
{
    int thinnest = 0;
    int fewest = INT_MAX;
    for (int item = 0; item < table->instance->primary_count; item++) {
        const Word *column = bit_table_column(table, item);
        int count = bits_common(column, column, table->words);
        if (count < fewest) {
            thinnest = item;
            fewest = count;
        }
    }
    return thinnest;
}

// The queue of a breadth-first search through items that share an option.
typedef struct {
    int *items;
    int length;
    int *places; // For each item, 1 more than its place in the queue; 0 if it has none.
} Queue;

static void enqueue(Queue *queue, const Instance *instance, int item)
{
    if (item < instance->primary_count && queue->places[item] == 0) {
        queue->items[queue->length++] = item;
        queue->places[item] = queue->length;
    }
}

static void enqueue_neighbors(Queue *queue, const BitTable *table, int item)
{
    const Word *column = bit_table_column(table, item);
    for (int bit = bits_next(column, table->words, 0); bit != BITS_NONE;
         bit = bits_next(column, table->words, bit + 1)) {
        Option option = instance_option(table->instance, bit);
        for (int i = 0; i < option.size && queue->length < table->instance->primary_count; i++)
            enqueue(queue, table->instance, option.items[i]);
    }
}

// Ties between items go to the lower number. With neighbors numbered alike, the search sweeps
// across the problem as one front, and so meets the same positions again, for the memo to find.
int *renumber_items(const Instance *instance)
{
    int primaries = instance->primary_count;
    BitTable table = bit_table_new(instance);
    Queue queue = {cover_alloc((size_t)primaries, sizeof(int)), 0,
                   cover_alloc((size_t)primaries, sizeof(int))};
    enqueue(&queue, instance, find_thinnest(&table));
    for (int next = 0, stranger = 0; queue.length < primaries; next++) {
        while (next == queue.length)
            enqueue(&queue, instance, stranger++);
        enqueue_neighbors(&queue, &table, queue.items[next]);
    }
    int *entries = cover_alloc((size_t)instance->entry_count, sizeof(int));
    for (int i = 0; i < instance->entry_count; i++) {
        int item = instance->entries[i];
        entries[i] = item < primaries ? queue.places[item] - 1 : item;
    }
    free(queue.items);
    free(queue.places);
    bit_table_free(&table);
    return entries;
}
// solution: end
