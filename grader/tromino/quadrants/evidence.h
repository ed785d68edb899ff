/**
 * @file
 * What the second stage's detectors ask: which formula does each of a program's functions use?
 *
 * Every printed line shows one call of each function. The calls from many runs are compared
 * with the right formula and with the usual wrong ones, apart for each axis and each branch.
 * A slip counts when it explains every call, and no formula for another slip does.
 */
#ifndef TROMINO_QUADRANTS_EVIDENCE_H
#define TROMINO_QUADRANTS_EVIDENCE_H

#include "tromino/quadrants/problem.h"
#include "unit/evidence.h"

/** The ways for a formula to be wrong. */
typedef enum {
    SLIP_NONE,      /**< It is right. */
    SLIP_MIDPOINT,  /**< The border is one off, or is not halfway along the square. */
    SLIP_ORIGIN,    /**< The square's corner is not added. */
    SLIP_VARIABLE,  /**< It has the other axis's variable, or another branch's formula. */
    SLIP_SWAPPED,   /**< Rows and columns have changed places throughout. */
    SLIP_INVERTED,  /**< The two halves have changed places. */
    SLIP_SIDE,      /**< The quadrant's side is not half the square's. */
    SLIP_OWN_MIDDLE /**< The center cell is taken from the quadrant's own middle or corner. */
} QuadrantSlip;

/** The name of a function that makes @p slip, or null. @p finding gets a run that shows it. */
const char *quadrants_proves(Probe *probe, QuadrantSlip slip, Finding *finding);

#endif
