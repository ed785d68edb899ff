/**
 * @file
 * Stage turtle/3-shrink: one list that gets the turtle out from every start.
 */
#ifndef TURTLE_SHRINK_H
#define TURTLE_SHRINK_H

#include "../2-routes/routes.h"

/**
 * One of the cells of @p crowd, which is not empty. Any will do, and you may ignore
 * @p distances.
 */
Cell pick_turtle(const Crowd *crowd, const Distances *distances);

/**
 * One round: appends to @p commands a shortest route of the turtle at @p chosen, a cell of the
 * @p crowd. Afterwards, the crowd is the cells that may hold the turtle once it has obeyed
 * them.
 */
void rescue(const Maze *maze, const Distances *distances, Cell chosen, Crowd *crowd,
            Commands *commands);

/** Fills @p commands, which is empty, with a list that gets the turtle out from every start. */
void escape(const Maze *maze, Commands *commands);

#endif
