/**
 * @file
 * Evidence about a program that prints where turtles end, and how many cells are possible.
 */
#ifndef TURTLE_WALK_EVIDENCE_H
#define TURTLE_WALK_EVIDENCE_H

#include "turtle/problems.h"
#include "unit/evidence.h"

/** The run on @p input if it says @p word of the cell with the given @p index; else null. */
const Trial *walk_says(Probe *probe, const char *input, int index, const char *word);

/** Whether the commands U, R, D and L move a turtle in the open as the four of @p letters should. */
bool walk_turns(Probe *probe, const char *letters);

/** What a faulty program would print: it appends words to @p words. */
typedef void WalkModel(const Maze *maze, const Commands *list, int slip, List *words);

/** The two halves of the output. */
typedef enum {
    WALK_ENDS,  /**< A word for each cell. */
    WALK_COUNTS /**< The numbers after `possible:`. */
} WalkPart;

/**
 * Whether the @p slip of @p model gives that @p part of the output
 * on every judge test, and at least twice differs there from its slip 0, which is sound.
 */
bool walk_proves(Probe *probe, WalkPart part, WalkModel *model, int slip);

#endif
