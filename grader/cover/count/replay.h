/**
 * @file
 * Dancing links with a chosen slip in its undoing, to compare a program's counts with.
 */
#ifndef COVER_COUNT_REPLAY_H
#define COVER_COUNT_REPLAY_H

#include "cover/given/instance.h"

/** What the undoing gets wrong. */
typedef enum {
    REPLAY_FORWARDS,     /**< An option's other items are uncovered in covering order. */
    REPLAY_WHOLE_ROW,    /**< Each option covers and uncovers all its items, both forwards. */
    REPLAY_LENGTHS_KEPT, /**< Uncovering leaves the lengths low. */
    REPLAY_LENGTHS_WRAP, /**< The same, with unsigned lengths. */
    REPLAY_LENGTHS_FALL  /**< Uncovering lowers them again. */
} ReplaySlip;

/** Styles, numbered from 0, differ in how they choose an item and when they see a dead end. */
enum {
    REPLAY_STYLES = 27
};

/** What cover_replay() returns when the faulty search does not end soon, or goes too deep. */
enum {
    REPLAY_LOST = -1
};

/** The count that a program with this @p slip and @p style prints for a tiny @p instance. */
long cover_replay(const Instance *instance, ReplaySlip slip, int style);

#endif
