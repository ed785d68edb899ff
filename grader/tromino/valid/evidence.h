/**
 * @file
 * What the first stage's detectors ask: which kinds of floor does a program call valid?
 */
#ifndef TROMINO_VALID_EVIDENCE_H
#define TROMINO_VALID_EVIDENCE_H

#include "tromino/valid/problem.h"
#include "unit/evidence.h"

/** How many of a batch of floors a program calls valid. */
typedef enum {
    SHARE_UNKNOWN, /**< It could not be run, or printed something else. */
    SHARE_CRASH,   /**< It crashed. */
    SHARE_NONE,    /**< None. */
    SHARE_SOME,    /**< Some, and not all. */
    SHARE_ALL      /**< All. */
} ValidShare;

/** Runs the program on a fixed batch of floors of one kind, of sides 4 and 8. */
ValidShare valid_share(Probe *probe, TestFloorKind kind);

/** Whether it accepts every valid floor, and looks at every tile of a broken one. */
bool valid_is_thorough(Probe *probe);

/** Whether it calls a floor of that batch valid exactly when @p rule, given @p context, does. */
bool valid_follows(Probe *probe, TestFloorKind kind,
                   bool (*rule)(const TestFloor *test_floor, const void *context),
                   const void *context);

/** finding_show() for the first floor of that batch that the program judges wrongly. */
bool valid_show(Probe *probe, TestFloorKind kind, Finding *finding);

/**
 * Whether it misses the fault of a broken @p kind for what that is, and not for where it lies.
 * If so, @p finding shows such a floor.
 */
bool valid_proves(Probe *probe, TestFloorKind kind, Finding *finding);

#endif
