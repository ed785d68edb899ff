/**
 * @file
 * Making mazes, for tests of every kind. Each comes out as a drawing, which the caller frees.
 */
#ifndef TURTLE_BUILDER_H
#define TURTLE_BUILDER_H

#include "base/list.h"
#include "base/random.h"
#include "turtle/given/maze.h"

/** What a random maze is to be like. */
typedef struct {
    int rows;    /**< Its height. */
    int columns; /**< Its width. */
    int loops;   /**< Walls knocked out after every cell is joined; too many makes a room. */
    int exits;   /**< Exits in random cells; 0 for one in the center, as near as there is. */
    int sealed;  /**< Dead ends walled off, if there are so many. */
} MazePlan;

/** The cell beside @p cell, inside the maze or not. */
Cell maze_beside(Cell cell, Direction side);

/** The direction that leads back. */
Direction maze_opposite(Direction direction);

/** Whether @p cell is inside the maze. */
bool maze_contains(const Maze *maze, Cell cell);

/** Builds or removes a wall, on both its faces. The outer wall cannot be removed. */
void maze_set_wall(Maze *maze, Cell cell, Direction side, bool wall);

/** How many walls stand between two cells. */
int maze_inner_walls(const Maze *maze);

/** The maze as a file would hold it. */
char *maze_drawing(const Maze *maze);

/** A random maze, carved depth-first. */
char *maze_random(MazePlan plan, Random *random);

/** A plan for mazes with the size of @p model, and as many loops, exits and sealed cells. */
MazePlan maze_plan_like(const Maze *model);

/**
 * The maze of a recipe such as "16x16 seed=3 loops=25 exits=4 sealed=2", in which all but the
 * size is optional; null if it is no recipe.
 */
char *maze_from_recipe(const char *recipe);

/** Appends drawings of mazes with fewer cells than @p maze, or else fewer walls or exits. */
void maze_propose_smaller(const Maze *maze, List *smaller);

#endif
