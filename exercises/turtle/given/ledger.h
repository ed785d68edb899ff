/**
 * @file
 * Ready-made: every crowd that a search has come to, with the list that led there.
 *
 * Entries are numbered from 0 in the order in which they were added, so going through them by
 * number is going through a queue. No crowd is there twice, and none is ever forgotten.
 *
 * The ledger finds its crowds with a hash table. You write the two functions that work it,
 * ledger_hash() and ledger_slot(), in `4-shortest/proof.c`. The others are ready.
 */
#ifndef TURTLE_LEDGER_H
#define TURTLE_LEDGER_H

#include "small_maze.h"

/**
 * The home of @p crowd in a table of 2 to the power @p bits slots: a number from 0 to one less
 * than that. @p bits is from 1 to 30. The same crowd always has the same home, and crowds that
 * differ in only a few bits, wherever those are, are spread over the whole table.
 */
int ledger_hash(Word crowd, int bits);

/**
 * The number of the slot that holds @p crowd, or else of the free slot where it belongs. It
 * tries the slots in a fixed order that begins at @p home, and stops at the first that is
 * either. A free slot holds 0, and @p crowd is not 0. There are @p size slots, a power of 2,
 * and at least one is free.
 */
int ledger_slot(const Word slots[], int size, int home, Word crowd);

/** A ledger. It is used only through the functions below. */
typedef struct Ledger Ledger;

/**
 * A ledger with room for @p budget entries, at least one. Entry 0 is the crowd @p start, with
 * the empty list. Give it to ledger_free() when you are done.
 */
Ledger *ledger_new(Word start, int budget);

/** How many entries there are so far. */
int ledger_count(const Ledger *ledger);

/** The crowd of an @p entry. */
Word ledger_crowd(const Ledger *ledger, int entry);

/**
 * Notes that the list of @p entry, with one more @p command, leaves @p crowd. If that crowd is
 * there already, nothing changes. False only if it is new and the budget is used up.
 */
bool ledger_add(Ledger *ledger, int entry, Direction command, Word crowd);

/** Replaces @p commands with the list of an @p entry. */
void ledger_trace(const Ledger *ledger, int entry, Commands *commands);

/** Frees the ledger's memory. */
void ledger_free(Ledger *ledger);

#endif
