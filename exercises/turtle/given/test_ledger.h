/**
 * @file
 * The CUnit tests of ledger_hash() and ledger_slot(). They are no part of your program.
 */
#ifndef TURTLE_TEST_LEDGER_H
#define TURTLE_TEST_LEDGER_H

#include "ledger.h"
#include "unit_test.h"

/** What ledger_hash() gives. It fails the test if that is no slot. */
static inline int checked_hash(Word crowd, int bits)
{
    int home = ledger_hash(crowd, bits);
    EXPECT(home >= 0 && home < 1 << bits,
           "ledger_hash() of the crowd 0x%llX with %d bits gave %d. The slots are 0 to %d.",
           (unsigned long long)crowd, bits, home, (1 << bits) - 1);
    return home;
}

/** A home is in the table, and is the same each time. */
static inline void a_hash_is_a_slot_of_the_table(void)
{
    for (int bits = 3; bits <= 30; bits++) {
        for (Word crowd = ~(Word)0; crowd != 0; crowd >>= 1) {
            int first = checked_hash(crowd, bits), second = checked_hash(crowd, bits);
            EXPECT(first == second,
                   "ledger_hash() of the crowd 0x%llX with %d bits gave %d, and then %d. A "
                   "crowd whose home changes cannot be found again.",
                   (unsigned long long)crowd, bits, first, second);
        }
    }
}

/** A quarter of the slots must be used. Homes drawn by lot would use over 60%. */
static inline void similar_crowds_are_spread_over_the_table(void)
{
    enum {
        BITS = 10,
        SIZE = 1 << BITS
    };
    for (int lowest = 0; lowest + BITS <= WORD_BITS; lowest += 18) {
        bool is_home[SIZE] = {false};
        int homes = 0;
        for (Word turtles = 1; turtles < SIZE; turtles++) {
            int home = checked_hash(turtles << lowest, BITS);
            homes += !is_home[home];
            is_home[home] = true;
        }
        EXPECT(homes >= SIZE / 4,
               "ledger_hash() sent the %d crowds within bits %d to %d to only %d of %d "
               "slots. At least %d are due. What it keeps may not depend on those "
               "bits.",
               SIZE - 1, lowest, lowest + BITS - 1, homes, SIZE, SIZE / 4);
    }
}

/** The table is the lesson's, after its first four crowds. */
static inline void a_crowd_is_looked_for_at_its_home_first(void)
{
    const Word slots[8] = {0, 0, 30, 28, 0, 31, 7, 0};
    int held = ledger_slot(slots, 8, 5, 31), vacant = ledger_slot(slots, 8, 1, 3);
    EXPECT(held == 5,
           "The crowd 31 is in its home, slot 5 of {0, 0, 30, 28, 0, 31, 7, 0}, but "
           "ledger_slot() gave %d.",
           held);
    EXPECT(vacant == 1,
           "The crowd 3 is new, and its home, slot 1 of {0, 0, 30, 28, 0, 31, 7, 0}, is free. "
           "But ledger_slot() gave %d.",
           vacant);
    vacant = ledger_slot(slots, 8, 0, 7);
    EXPECT(vacant == 0,
           "ledger_slot() gave %d for the crowd 7 with home 0, in {0, 0, 30, 28, 0, 31, 7, 0}. "
           "It is due to stop at slot 0, which is free. It may be scanning the whole table.",
           vacant);
}

/**
 * The crowds differ only in bits that an int lacks. Past the table's end is a free slot, so
 * that a search which runs off the end stops there.
 */
static inline void crowds_with_one_home_are_all_found_again(void)
{
    for (int home = 0; home < 8; home++) {
        Word slots[8 + 1] = {0};
        int kept[8];
        for (int i = 0; i < 7; i++) {
            Word crowd = (Word)(i + 1) << 40 | 1;
            int at = kept[i] = ledger_slot(slots, 8, home, crowd);
            EXPECT(at >= 0 && at < 8,
                   "In a table of 8 slots with %d taken, ledger_slot() gave %d for a new crowd "
                   "with home %d.%s",
                   i, at, home, at == 8 ? " It may not be going on from the last to 0." : "");
            EXPECT(slots[at] == 0,
                   "ledger_slot() gave slot %d for the new crowd 0x%llX with home %d, but that "
                   "slot holds 0x%llX. It may not be comparing whole crowds.",
                   at, (unsigned long long)crowd, home, (unsigned long long)slots[at]);
            slots[at] = crowd;
        }
        for (int i = 0; i < 7; i++) {
            int at = ledger_slot(slots, 8, home, slots[kept[i]]);
            EXPECT(at == kept[i],
                   "A crowd with home %d was put in slot %d of 8, as ledger_slot() said. Asked "
                   "again, it gave %d. It may be stopping only at free slots.",
                   home, kept[i], at);
        }
    }
}

#endif
