/**
 * @file
 * Stage turtle/1-walk: one turtle, and then a turtle in every cell.
 */
#ifndef TURTLE_WALK_H
#define TURTLE_WALK_H

#include "../given/maze.h"

/** The cells that may still hold the turtle: picture one turtle in each. */
typedef struct {
    int count;                   /**< How many cells. */
    Cell cells[MAZE_CELL_LIMIT]; /**< In any order. None is there twice, and none is an exit. */
} Crowd;

/** The cell next to @p cell in the given @p direction, whatever stands between them. */
Cell neighbor(Cell cell, Direction direction);

/**
 * Where a turtle in @p cell is after one @p command. It ignores a command into a wall. A turtle
 * that is out stays on its exit for good.
 */
Cell step(const Maze *maze, Cell cell, Direction command);

/** Where a turtle that begins at @p start is after all the @p commands. */
Cell walk(const Maze *maze, Cell start, const Commands *commands);

/** Makes @p crowd every cell where the turtle may start: those of kind #CELL_FLOOR. */
void crowd_fill(const Maze *maze, Crowd *crowd);

/**
 * Gives one @p command to the whole @p crowd. Turtles merge when they meet, and leave when they
 * get out.
 */
void crowd_step(const Maze *maze, Crowd *crowd, Direction command);

#endif
