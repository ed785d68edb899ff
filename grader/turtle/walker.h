/**
 * @file
 * The grader's own model of one turtle: where it goes, and how far it is from an exit.
 */
#ifndef TURTLE_WALKER_H
#define TURTLE_WALKER_H

#include "turtle/layout.h"

/** The distance of each cell from its nearest exit; -1 for a sealed one. */
typedef struct {
    int at[MAZE_SIDE_LIMIT][MAZE_SIDE_LIMIT]; /**< By row and then column. */
} Depths;

/** Where one turtle is after @p command. It stays on an exit. */
Cell turtle_step(const Maze *maze, Cell cell, Direction command);

/** Where one turtle is after all the @p commands. */
Cell turtle_walk(const Maze *maze, Cell start, const Commands *commands);

/** Fills in @p depths for @p maze. */
void turtle_depths(const Maze *maze, Depths *depths);

/** How many of the first @p count commands each take a turtle at @p start nearer to an exit. */
int turtle_progress(const Maze *maze, const Depths *depths, Cell start,
                    const Direction *commands, int count);

#endif
