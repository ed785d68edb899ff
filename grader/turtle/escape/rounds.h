/**
 * @file
 * Reading a list as the rounds of a faulty program.
 *
 * Programs differ in which turtle they pick and in which of its shortest routes they take. So no
 * one program is replayed: a search looks for any picks and routes that would give the list.
 */
#ifndef TURTLE_ESCAPE_ROUNDS_H
#define TURTLE_ESCAPE_ROUNDS_H

#include "turtle/escape/evidence.h"

/** How a program keeps up with the other turtles during a round. */
typedef enum {
    TRACKS_PRINTED, /**< It moves them by the letters that it prints. */
    TRACKS_ROUTE,   /**< It moves them by the route, however that is printed. */
    TRACKS_NOTHING  /**< It leaves them at their starts, and takes each start at most once. */
} Tracking;

/** How a program plays its rounds. `{0}` is the sound way. */
typedef struct {
    Tracking tracking; /**< What it makes of the other turtles. */
    Spelling spelling; /**< How it prints a route. */
    Spelling undoing;  /**< Unless it is #SPELLING_RIGHT: how it prints the route again. */
    bool blind_routes; /**< Its routes take no notice of inner walls. */
    bool leaves_exits; /**< Its turtles walk on from an exit. */
} RoundsSlip;

/** For the @p slip if the list can be read so, against if not, and none if that is too hard. */
EscapeEvidence rounds_read_as(const EscapeSample *sample, RoundsSlip slip);

/** escape_proves() for a program with the given @p slip. */
bool rounds_proves(Probe *probe, RoundsSlip slip, Finding *finding);

#endif
