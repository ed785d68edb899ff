/**
 * @file
 * What the third stage's detectors ask: does one wrong rule explain all of a program's answers?
 */
#ifndef TROMINO_CENTER_EVIDENCE_H
#define TROMINO_CENTER_EVIDENCE_H

#include "tromino/center/problem.h"
#include "unit/evidence.h"

/** The two halves of an answer, which come from different functions. */
typedef enum {
    CENTER_TILE, /**< From lay_central_tromino(). */
    CENTER_PARTS /**< From smaller_patch(). */
} CenterHalf;

/** Whether an answer is what some mistake would give. */
typedef bool CenterRule(const CenterAnswer *answer);

/** Whether that half of the answer is right. */
bool center_is_right(const CenterAnswer *answer, CenterHalf half);

/** The one quadrant whose center cell is bare, if the tile is on the other three; else -1. */
int center_left_out(const CenterAnswer *answer);

/** Whether all four smaller problems have the right corner and side. */
bool center_squares_are_right(const CenterAnswer *answer);

/** Whether the pillar is in a row or a column next to a border between quadrants. */
bool center_pillar_is_on_border(const CenterAnswer *answer);

/** Whether that half of the answer is right for most of the pillars that center_proves() tries. */
bool center_is_mostly_right(Probe *probe, CenterHalf half);

/**
 * Runs the program on pillars all over several floors. Says whether that half of some answer is
 * wrong, and @p rule holds for every answer. If so, @p finding gets the smallest wrong run.
 */
bool center_proves(Probe *probe, CenterHalf half, CenterRule *rule, Finding *finding);

#endif
