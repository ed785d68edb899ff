/**
 * @file
 * Evidence about a program that prints one list for every start: what it does on small mazes.
 */
#ifndef TURTLE_EVIDENCE_H
#define TURTLE_EVIDENCE_H

#include "turtle/problems.h"
#include "unit/mistake.h"

/** How many runs must show a mistake before it is named. */
enum {
    ENOUGH_EVIDENCE = 2
};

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

/** Whether the program ran to its end, whatever it printed. */
bool turtle_trial_ended(const Trial *trial);

#endif
