/**
 * @file
 * EscapeEvidence by repair: output that is right once a suspected mistake is undone.
 */
#ifndef TURTLE_ESCAPE_REPAIRS_H
#define TURTLE_ESCAPE_REPAIRS_H

#include "turtle/escape/evidence.h"

/** How many commands of @p list, once respelled, it takes to get every turtle out; or -1. */
int escape_time_respelled(const Maze *maze, const Commands *list, Spelling spelling);

/** What a repair makes of a wrong list. */
typedef enum {
    REPAIR_FAILS, /**< It is still wrong. */
    REPAIR_WORKS, /**< It works, with commands to spare. That may be luck. */
    REPAIR_FITS   /**< It empties the maze on its very last command. */
} RepairOutcome;

/** Tries one repair on @p list. */
typedef RepairOutcome Repair(const Maze *maze, const Commands *list, const void *detail);

/**
 * How many wrong lists of the judge tests @p repair fits; -1 if it fails on one of them.
 * @p detail is passed on to it.
 */
int escape_count_repaired(Probe *probe, Repair *repair, const void *detail);

/** escape_count_repaired(), where the repair is to respell the list. */
int escape_count_respelled(Probe *probe, Spelling spelling);

#endif
