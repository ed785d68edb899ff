/**
 * @file
 * Evidence about a program that prints one list for every start: what it does on small mazes.
 */
#ifndef TURTLE_EXHIBITS_H
#define TURTLE_EXHIBITS_H

#include "turtle/problems.h"
#include "unit/mistake.h"

/** The most that an exhibit holds. */
enum {
    EXHIBIT_CELLS = 36,     /**< Cells of its maze. */
    EXHIBIT_COMMANDS = 1200 /**< Commands of its list. */
};

/** One run on a small maze that has one exit and no sealed cell. */
typedef struct {
    Maze maze;     /**< The input. */
    Commands list; /**< The output. */
    bool is_cut;   /**< The run broke off or ran on, and the list is only how it began. */
    bool fails;    /**< It was not accepted. */
} Exhibit;

/** What one exhibit says of a suspected mistake. */
typedef enum {
    EVIDENCE_AGAINST, /**< A program with that mistake would not print this. */
    EVIDENCE_NONE,    /**< It may have, but so may a sound program; or nobody can tell. */
    EVIDENCE_FOR      /**< It would, and a sound program would not. */
} Evidence;

/** A suspected mistake. */
typedef struct {
    Evidence (*weigh)(const Exhibit *exhibit, const void *detail); /**< Judges one exhibit. */
    const void *detail;                                            /**< Passed on to it. */
    bool may_run_on;   /**< Whether a loop that never ends is a likely effect. */
    bool may_be_lucky; /**< Whether its lists are so long that small mazes may all pass. */
} Suspicion;

/**
 * Whether nothing else is named, no exhibit is against the suspicion, at least two are for it,
 * and it accounts for a failure. That failure goes into @p finding.
 */
bool turtle_convict(Probe *probe, Suspicion suspicion, Finding *finding);

/** Whether every wrong list that the program prints is right once it is respelled. */
bool turtle_lists_need_respelling(Probe *probe, Spelling spelling, Finding *finding);

/**
 * Whether a program that prints routes fails at least twice, and is always right when read in
 * the given @p spelling. With @p without_walls, inner walls are first taken out of each maze.
 */
bool turtle_routes_need_repair(Probe *probe, Spelling spelling, bool without_walls);

/**
 * Whether a program that prints where turtles end says @p word of the one that starts in the
 * cell with the given @p index, in row order.
 */
bool turtle_walk_says(Probe *probe, const char *input, int index, const char *word);

/** Whether the program ran to its end, whatever it printed. */
bool turtle_trial_ended(const Trial *trial);

/** @p maze with no walls inside it. */
Maze turtle_without_walls(const Maze *maze);

#endif
