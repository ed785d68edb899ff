// The inner loops again, for processors that count and gather bits in one instruction.
#include "solver.h"

// solution: begin
// stub: // Optional: room for faster versions of the moves in table.c.
// Whether an item is open and has no live option.
INLINE bool is_starved(const BitTable *table, const Word *live, const Word *open, size_t item,
                       int words)
{
    const Word *column = table->columns + item * (size_t)words;
    Word hope = ~open[item / WORD_BITS] >> (item % WORD_BITS) & 1;
#pragma GCC unroll 8
    for (int word = 0; word < words; word++)
        hope |= column[word] & live[word];
    return hope == 0;
}

static Choice step_portable(const BitTable *table, const Position *from, int bit,
                            const Position *to, int suspect)
{
    bit_table_take(table, *from, bit, *to);
    if (is_starved(table, to->live, to->open, (size_t)suspect, table->words))
        return (Choice){suspect, 0};
    return bit_table_choose(table, *to);
}

#ifdef TUNED
#include <immintrin.h>

enum {
    SHORT_WORDS = 8 // Columns up to this long get loops of their own, with no loop over words.
};

// `live` is the caller's array, so that short ones can stay in registers.
INLINE void take(const BitTable *table, const Position *from, int bit, Word *restrict live,
                 Word *open, int words)
{
    const Instance *instance = table->instance;
    Option option = instance_option(instance, table->option_at[bit]);
    for (int group = 0; group < words_for(instance->item_count); group++)
        open[group] = from->open[group];
#pragma GCC unroll 8
    for (int word = 0; word < words; word++)
        live[word] = from->live[word];
    for (int i = 0; i < option.size; i++) {
        size_t item = (size_t)option.items[i];
        const Word *column = table->columns + item * (size_t)words;
        open[item / WORD_BITS] ^= (Word)1 << (item % WORD_BITS);
#pragma GCC unroll 8
        for (int word = 0; word < words; word++)
            live[word] &= ~column[word];
    }
}

// A count and its item share one number, count first, so the least is found without a branch.
INLINE Choice choose(const BitTable *table, const Word *live, const Word *open, int suspect,
                     int words)
{
    if (is_starved(table, live, open, (size_t)suspect, words))
        return (Choice){suspect, 0};
    uint64_t best = UINT64_MAX;
    for (int group = 0; group < words_for(table->instance->primary_count); group++) {
        Word items = open[group] & primary_mask(table->instance, group);
        for (; items != 0; items &= items - 1) {
            size_t item = (size_t)group * WORD_BITS + (unsigned)__builtin_ctzll(items);
            const Word *column = table->columns + item * (size_t)words;
            uint64_t count = 0;
#pragma GCC unroll 8
            for (int word = 0; word < words; word++)
                count += (uint64_t)__builtin_popcountll(column[word] & live[word]);
            if (count <= 1)
                return (Choice){(int)item, (int)count};
            uint64_t both = count << 32 | item;
            best = both < best ? both : best;
        }
    }
    if (best == UINT64_MAX)
        return (Choice){BITS_NONE, 0};
    return (Choice){(int)(best & UINT32_MAX), (int)(best >> 32)};
}

INLINE Choice step_short(const BitTable *table, const Position *from, int bit,
                         const Position *to, int suspect, int words)
{
    Word live[SHORT_WORDS];
    take(table, from, bit, live, to->open, words);
#pragma GCC unroll 8
    for (int word = 0; word < words; word++)
        to->live[word] = live[word];
    return choose(table, live, to->open, suspect, words);
}

// Each case is compiled with its own constant, which is what lets the loops unroll.
TUNED static Choice step_tuned(const BitTable *table, const Position *from, int bit,
                               const Position *to, int suspect)
{
    switch (table->words) {
    case 1:
        return step_short(table, from, bit, to, suspect, 1);
    case 2:
        return step_short(table, from, bit, to, suspect, 2);
    case 3:
        return step_short(table, from, bit, to, suspect, 3);
    case 4:
        return step_short(table, from, bit, to, suspect, 4);
    case 5:
        return step_short(table, from, bit, to, suspect, 5);
    case 6:
        return step_short(table, from, bit, to, suspect, 6);
    case 7:
        return step_short(table, from, bit, to, suspect, 7);
    case SHORT_WORDS:
        return step_short(table, from, bit, to, suspect, SHORT_WORDS);
    default:
        take(table, from, bit, to->live, to->open, table->words);
        return choose(table, to->live, to->open, suspect, table->words);
    }
}

// PEXT gathers the live bits of one word at its low end. This lays that piece of each open
// column after the `offset` bits that the shorter column already has.
TUNED INLINE void pack(const BitTable *table, Position position, int word, BitTable *into,
                       int offset)
{
    Word live = position.live[word];
    unsigned shift = (unsigned)offset % WORD_BITS;
    bool spills = shift + (unsigned)__builtin_popcountll(live) > WORD_BITS;
    size_t from_words = (size_t)table->words;
    size_t into_words = (size_t)into->words;
    const Word *from = table->columns + word;
    Word *to = into->columns + offset / WORD_BITS;
    for (int group = 0; group < words_for(table->instance->item_count); group++) {
        for (Word items = position.open[group]; items != 0; items &= items - 1) {
            size_t item = (size_t)group * WORD_BITS + _tzcnt_u64(items);
            Word piece = _pext_u64(from[item * from_words], live);
            Word *end = to + item * into_words;
            end[0] = _bzhi_u64(end[0], shift) | piece << shift;
            if (spills)
                end[1] = piece >> (WORD_BITS - shift);
        }
    }
}

TUNED static void squeeze_tuned(const BitTable *table, Position position, BitTable *into)
{
    int count = 0;
    for (int word = 0; word < table->words; word++)
        count += __builtin_popcountll(position.live[word]);
    into->words = words_for(count);
    int options = 0;
    for (int word = 0; word < table->words; word++) {
        if (position.live[word] != 0)
            pack(table, position, word, into, options);
        const int *option_at = table->option_at + word * WORD_BITS;
        for (Word bits = position.live[word]; bits != 0; bits &= bits - 1)
            into->option_at[options++] = option_at[__builtin_ctzll(bits)];
    }
    bits_fill(position.live, options);
}
#endif

const Kernel *kernel_best(bool portable)
{
    static const Kernel everywhere = {step_portable, bit_table_squeeze, endgame_count};
#ifdef TUNED
    static const Kernel tuned = {step_tuned, squeeze_tuned, endgame_count_tuned};
    if (!portable && __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2"))
        return &tuned;
#else
    (void)portable;
#endif
    return &everywhere;
}
// solution: end
