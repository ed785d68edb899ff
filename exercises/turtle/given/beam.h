/**
 * @file
 * Ready-made: the bookkeeping of a beam search.
 *
 * A beam holds one wave of lists, all of one length, in places numbered from 0. Each list comes
 * with a set of cells. You offer it longer lists, and it makes the cheapest of them its next
 * wave. What a set means, and what it costs, is up to you.
 */
#ifndef TURTLE_BEAM_H
#define TURTLE_BEAM_H

#include "board.h"

/** Sizes. */
enum {
    BEAM_WIDTH_LIMIT = 250000, /**< The widest beam. */
    BEAM_COST_LIMIT = 60000000 /**< The highest cost. */
};

/** A beam. It is used only through the functions below. */
typedef struct Beam Beam;

/**
 * A beam that keeps at most @p width lists. Its first wave is the empty list, whose set is the
 * whole floor. Give it to beam_free() when you are done.
 */
Beam *beam_new(const Board *board, int width);

/** How many lists the wave has. It is 0 when nothing new was offered. */
int beam_size(const Beam *beam);

/** The set of the list in @p place. It lasts until beam_advance(). */
const Word *beam_set(const Beam *beam, int place);

/**
 * Offers the list in @p place with one more @p command, at most once in a wave. The beam copies
 * that list's @p set, or drops it if the same set was offered lately. A low @p cost is good,
 * and the lowest is 0.
 */
void beam_offer(Beam *beam, int place, Direction command, const Word set[], int cost);

/** Makes the cheapest offers the new wave. Ties are broken in the same way on every run. */
void beam_advance(Beam *beam);

/** Replaces @p commands with the list in @p place, in the order in which they were offered. */
void beam_trace(const Beam *beam, int place, Commands *commands);

/** Frees the beam's memory. */
void beam_free(Beam *beam);

#endif
