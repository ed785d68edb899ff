/**
 * @file
 * Stage cover/7: Algorithm X on bitsets, as fast as you can make it.
 * The table is in `table.c`, and the search starts in `solve.c`. The other files are room for
 * whatever you add.
 */
#ifndef COVER_BITSETS_H
#define COVER_BITSETS_H

#include "../3-dancing-links/links.h"
#include "../given/instance.h"

/**
 * Write this before a `static` function, and its population counts take one instruction each
 * on a processor that has that instruction. The compiler makes two versions of the function,
 * and the program picks one as it starts. Where that cannot be done, this is nothing.
 */
#if defined(__x86_64__) && defined(__GLIBC__) && __has_attribute(target_clones)
#define FAST_POPCOUNT __attribute__((target_clones("popcnt", "default")))
#else
#define FAST_POPCOUNT
#endif

/** A piece of a bitset. Member m of a set is bit m % 64 of its word m / 64. */
typedef uint64_t Word;

/** Sizes and marks. */
enum {
    WORD_BITS = 64,           /**< Members in one #Word. */
    BITS_NONE = -1,           /**< A number that is no member's and no item's. */
    BITSETS_MAX_THREADS = 256 /**< The most that Settings::threads may be. */
};

/** Some of an instance's options, each given a bit, and for each item the set of its own. */
typedef struct {
    const Instance *instance; /**< Whose options they are. */
    int words;      /**< The length of each column. Bits past the last option are 0. */
    int *option_at; /**< For each bit in use, its option's number in the instance. */
    Word *columns;  /**< One column after another; see bit_table_column(). */
} BitTable;

/** What is left of the problem after some options are taken. */
typedef struct {
    Word *live; /**< The options that clash with none of those, as bits of some table. */
    Word *open; /**< The items that none of those holds, secondary ones included. */
} Position;

/** The item to branch on. */
typedef struct {
    int item;  /**< Its number, or #BITS_NONE when no primary item is open: a cover. */
    int count; /**< How many live options it has; 0 for #BITS_NONE. */
} Choice;

/** Which search to run. */
typedef enum {
    METHOD_AUTO,    /**< The one that suits the instance. */
    METHOD_BITSETS, /**< Bitsets, unless they would not fit in memory. */
    METHOD_LINKS    /**< The dancing links of stage 3. */
} Method;

/** What the command line asks for. A solver may ignore it: no setting changes the count. */
typedef struct {
    int threads;   /**< The most threads to use, from 1 up. */
    bool portable; /**< Whether to keep to instructions that every processor has. */
    Method method; /**< Which search to run. */
} Settings;

/** How many words hold a set of the numbers below @p members. */
static inline int words_for(int members)
{
    return (int)(((unsigned)members + WORD_BITS - 1) / WORD_BITS);
}

/** The set of @p item's options. */
static inline Word *bit_table_column(const BitTable *table, int item)
{
    return table->columns + (size_t)item * (size_t)table->words;
}

/** Adds @p member to @p set. */
void bits_add(Word *set, int member);

/** Makes @p set the numbers below @p members. It writes words_for(members) words. */
void bits_fill(Word *set, int members);

/**
 * The smallest member of @p set that is @p from or more, or #BITS_NONE if there is none.
 * The set is @p words words long, and @p from may lie past its end.
 */
int bits_next(const Word *set, int words, int from);

/** How many members are in both @p a and @p b. */
int bits_common(const Word *a, const Word *b, int words);

/** A table of zeros, with room for columns of up to @p words words. */
BitTable bit_table_blank(const Instance *instance, int words);

/** The table of all the options of @p instance. Option o gets bit o. */
BitTable bit_table_new(const Instance *instance);

/** Frees what the table holds. `{0}` is allowed. */
void bit_table_free(BitTable *table);

/** The position before anything is taken. It has room for the bits of any table. */
Position position_new(const Instance *instance);

/** Frees what the position holds. `{0}` is allowed. */
void position_free(Position *position);

/**
 * Writes into @p to what is left of @p from once the live option at @p bit is taken: its items
 * are no longer open, and no option with one of them is live. The two share no memory.
 */
void bit_table_take(const BitTable *table, Position from, int bit, Position to);

/**
 * An open primary item that has the fewest live options. It may settle for an item with one
 * option without looking on for one with none.
 */
Choice bit_table_choose(const BitTable *table, Position position);

/**
 * Gives the live options of @p position the bits 0, 1, 2... of another table, in the order
 * they had, and rewrites Position::live to match. @p into has room for them, and may hold an
 * earlier squeeze. Its BitTable::words becomes the fewest that will do. Only the columns of
 * open items need be right, since no other is looked at again.
 */
void bit_table_squeeze(const BitTable *table, Position position, BitTable *into);

/**
 * Returns the number of covers of @p instance, or UINT64_MAX if there are that many or more.
 * Unless @p visit is null, calls it with @p context for each cover, on one thread at a time,
 * and stops when it returns false; that cover counts.
 */
uint64_t bitsets_search(const Instance *instance, Settings settings, CoverVisitor visit,
                        void *context);

#endif
