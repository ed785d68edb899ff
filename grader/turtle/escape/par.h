/**
 * @file
 * Par for a maze: what a plain beam search makes of it. Private tests of the challenge are
 * scored against it, and the reference is measured against it.
 */
#ifndef TURTLE_ESCAPE_PAR_H
#define TURTLE_ESCAPE_PAR_H

#include "turtle/given/maze.h"

/** Which end of the list a beam grows. */
typedef enum {
    PAR_BACKWARD, /**< From the end, ranked by cells saved. */
    PAR_FORWARD   /**< From the start, ranked by turtles left. */
} ParDirection;

/** The length of the list that a beam of @p width finds; -1 if it is past @p limit. */
int turtle_par(const Maze *maze, ParDirection direction, int width, int limit);

#endif
