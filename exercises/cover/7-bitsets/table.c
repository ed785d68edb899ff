// Bitsets, the table that is made of them, and the three moves of a search. All in plain C.
#include "bitsets.h"

#include <stdlib.h>
#include <string.h>

void bits_add(Word *set, int member)
{
    // TODO: set one bit of one word.
    (void)set;
    (void)member;
}

void bits_fill(Word *set, int members)
{
    // TODO: fill the whole words, and then the part of one that may be left.
    (void)set;
    (void)members;
}

int bits_next(const Word *set, int words, int from)
{
    // TODO: skip empty words, then find the lowest bit. `from` may lie past the end.
    (void)set;
    (void)words;
    (void)from;
    return BITS_NONE;
}

int bits_common(const Word *a, const Word *b, int words)
{
    // TODO: count the bits that are set in both.
    (void)a;
    (void)b;
    (void)words;
    return 0;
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

BitTable bit_table_new(const Instance *instance)
{
    BitTable table = bit_table_blank(instance, words_for(instance->option_count));
    // TODO: fill in `option_at` and the columns.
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
    // TODO: copy the position, then close the option's items and strike their columns.
    (void)table;
    (void)from;
    (void)bit;
    (void)to;
}

Choice bit_table_choose(const BitTable *table, Position position)
{
    Choice best = {BITS_NONE, 0};
    // TODO: count the live options of each open primary item.
    (void)table;
    (void)position;
    return best;
}

void bit_table_squeeze(const BitTable *table, Position position, BitTable *into)
{
    // TODO: make `into` the table of the live options alone.
    (void)table;
    (void)position;
    (void)into;
}
