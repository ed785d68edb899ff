// Bitsets, the table that is made of them, and the three moves of a search. All in plain C.
#include "bitsets.h"

#include <stdlib.h>
#include <string.h>

void bits_add(Word *set, int member)
{
    // solution: begin
    // stub: // TODO: set one bit of one word.
    // stub: (void)set;
    // stub: (void)member;
    set[member / WORD_BITS] |= (Word)1 << (member % WORD_BITS);
    // solution: end
}

void bits_fill(Word *set, int members)
{
    // solution: begin
    // stub: // TODO: fill the whole words, and then the part of one that may be left.
    // stub: (void)set;
    // stub: (void)members;
    int whole = members / WORD_BITS;
    for (int word = 0; word < whole; word++)
        set[word] = ~(Word)0;
    if (members % WORD_BITS != 0)
        set[whole] = ((Word)1 << (members % WORD_BITS)) - 1;
    // solution: end
}

int bits_next(const Word *set, int words, int from)
{
    // solution: begin
    // stub: // TODO: skip empty words, then find the lowest bit. `from` may lie past the end.
    // stub: (void)set;
    // stub: (void)words;
    // stub: (void)from;
    // stub: return BITS_NONE;
    Word wanted = ~(Word)0 << (from % WORD_BITS);
    for (int word = from / WORD_BITS; word < words; word++) {
        if ((set[word] & wanted) != 0)
            return word * WORD_BITS + __builtin_ctzll(set[word] & wanted);
        wanted = ~(Word)0;
    }
    return BITS_NONE;
    // solution: end
}

int bits_common(const Word *a, const Word *b, int words)
{
    // solution: begin
    // stub: // TODO: count the bits that are set in both.
    // stub: (void)a;
    // stub: (void)b;
    // stub: (void)words;
    // stub: return 0;
    int count = 0;
    for (int word = 0; word < words; word++)
        count += __builtin_popcountll(a[word] & b[word]);
    return count;
    // solution: end
}

BitTable bit_table_blank(const Instance *instance, int words)
{
    return (BitTable){
        .instance = instance,
        .words = words,
        .option_at = cover_alloc((size_t)words * WORD_BITS, sizeof(int)),
        .columns = cover_alloc((size_t)words * (size_t)instance->item_count, sizeof(Word)),
    };
}

// solution: begin
// Gives an option a bit, and sets that bit in the column of each of its items.
static void place_option(BitTable *table, int number, int bit)
{
    Option option = instance_option(table->instance, number);
    table->option_at[bit] = number;
    for (int i = 0; i < option.size; i++)
        bits_add(bit_table_column(table, option.items[i]), bit);
}

// solution: end
BitTable bit_table_new(const Instance *instance)
{
    BitTable table = bit_table_blank(instance, words_for(instance->option_count));
    // solution: begin
    // stub: // TODO: fill in `option_at` and the columns.
    for (int number = 0; number < instance->option_count; number++)
        place_option(&table, number, number);
    // solution: end
    return table;
}

void bit_table_free(BitTable *table)
{
    free(table->option_at);
    free(table->columns);
    *table = (BitTable){0};
}

Position position_new(const Instance *instance)
{
    Position position = {
        .live = cover_alloc((size_t)words_for(instance->option_count), sizeof(Word)),
        .open = cover_alloc((size_t)words_for(instance->item_count), sizeof(Word)),
    };
    bits_fill(position.live, instance->option_count);
    bits_fill(position.open, instance->item_count);
    return position;
}

void position_free(Position *position)
{
    free(position->live);
    free(position->open);
    *position = (Position){0};
}

void bit_table_take(const BitTable *table, Position from, int bit, Position to)
{
    // solution: begin
    // stub: // TODO: copy the position, then close the option's items and strike their columns.
    // stub: (void)table;
    // stub: (void)from;
    // stub: (void)bit;
    // stub: (void)to;
    int words = table->words;
    memcpy(to.live, from.live, (size_t)words * sizeof(Word));
    memcpy(to.open, from.open, (size_t)words_for(table->instance->item_count) * sizeof(Word));
    Option option = instance_option(table->instance, table->option_at[bit]);
    for (int i = 0; i < option.size; i++) {
        int item = option.items[i];
        const Word *column = bit_table_column(table, item);
        to.open[item / WORD_BITS] &= ~((Word)1 << (item % WORD_BITS));
        for (int word = 0; word < words; word++)
            to.live[word] &= ~column[word];
    }
    // solution: end
}

Choice bit_table_choose(const BitTable *table, Position position)
{
    Choice best = {BITS_NONE, 0};
    // solution: begin
    // stub: // TODO: count the live options of each open primary item.
    // stub: (void)table;
    // stub: (void)position;
    int primaries = table->instance->primary_count;
    int item_words = words_for(primaries);
    for (int item = bits_next(position.open, item_words, 0);
         item != BITS_NONE && item < primaries;
         item = bits_next(position.open, item_words, item + 1)) {
        int count = bits_common(bit_table_column(table, item), position.live, table->words);
        if (best.item == BITS_NONE || count < best.count)
            best = (Choice){item, count};
        if (count <= 1)
            break;
    }
    // solution: end
    return best;
}

void bit_table_squeeze(const BitTable *table, Position position, BitTable *into)
{
    // solution: begin
    // stub: // TODO: make `into` the table of the live options alone.
    // stub: (void)table;
    // stub: (void)position;
    // stub: (void)into;
    int options = bits_common(position.live, position.live, table->words);
    into->words = words_for(options);
    size_t words = (size_t)into->words * (size_t)table->instance->item_count;
    memset(into->columns, 0, words * sizeof(Word));
    int old_bit = BITS_NONE;
    for (int bit = 0; bit < options; bit++) {
        old_bit = bits_next(position.live, table->words, old_bit + 1);
        place_option(into, table->option_at[old_bit], bit);
    }
    bits_fill(position.live, options);
    // solution: end
}
