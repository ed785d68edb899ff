/**
 * @file
 * A maze's cells and walls, as the grader looks at them and changes them.
 */
#ifndef TURTLE_LAYOUT_H
#define TURTLE_LAYOUT_H

#include "turtle/given/maze.h"

/** The cell beside @p cell, inside the maze or not. */
Cell maze_beside(Cell cell, Direction side);

/** Whether @p cell is inside the maze. */
bool maze_contains(const Maze *maze, Cell cell);

/** Builds or removes a wall, on both its faces. The outer wall cannot be removed. */
void maze_set_wall(Maze *maze, Cell cell, Direction side, bool wall);

/** How many walls stand between two cells. */
int maze_inner_walls(const Maze *maze);

/** The maze as a file would hold it. The caller frees it. */
char *maze_drawing(const Maze *maze);

/** The cell with the given @p number, in reading order. */
Cell maze_cell(const Maze *maze, int number);

/** @p maze with no walls inside it. */
Maze maze_without_walls(const Maze *maze);

#endif
