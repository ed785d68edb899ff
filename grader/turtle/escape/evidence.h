/**
 * @file
 * EscapeEvidence about a program that prints one list for every start: what it does on small mazes.
 */
#ifndef TURTLE_ESCAPE_EVIDENCE_H
#define TURTLE_ESCAPE_EVIDENCE_H

#include "turtle/problems.h"
#include "unit/evidence.h"

/** The most that a sample holds. */
enum {
    SAMPLE_CELLS = 36,     /**< Cells of its maze. */
    SAMPLE_COMMANDS = 1200 /**< Commands of its list. */
};

/** One run on a small maze that has one exit and no sealed cell. */
typedef struct {
    Maze maze;     /**< The input. */
    Commands list; /**< The output. */
    bool is_cut;   /**< The run broke off or ran on, and the list is only how it began. */
    bool fails;    /**< It was not accepted. */
} EscapeSample;

/** What one sample says of a suspected mistake. */
typedef enum {
    EVIDENCE_AGAINST, /**< A program with that mistake would not print this. */
    EVIDENCE_NONE,    /**< It may have, but so may a sound program; or nobody can tell. */
    EVIDENCE_FOR      /**< It would, and a sound program would not. */
} EscapeEvidence;

/** A suspected mistake. */
typedef struct {
    EscapeEvidence (*weigh)(const EscapeSample *sample,
                            const void *detail); /**< Judges one sample. */
    const void *detail;                          /**< Passed on to it. */
    bool may_run_on;   /**< Whether a loop that never ends is a likely effect. */
    bool may_be_lucky; /**< Whether its lists are so long that small mazes may all pass. */
} Hypothesis;

/**
 * Whether nothing else is named, no sample is against the hypothesis, at least two are for it,
 * and it accounts for a failure. That failure goes into @p finding.
 */
bool escape_proves(Probe *probe, Hypothesis hypothesis, Finding *finding);

#endif
