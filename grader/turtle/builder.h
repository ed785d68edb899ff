/**
 * @file
 * Making mazes, for tests of every kind. Each comes out as a drawing, which the caller frees.
 */
#ifndef TURTLE_BUILDER_H
#define TURTLE_BUILDER_H

#include "base/list.h"
#include "base/random.h"
#include "turtle/layout.h"

/** What a random maze is to be like. */
typedef struct {
    int rows;    /**< Its height. */
    int columns; /**< Its width. */
    int loops;   /**< Walls knocked out after every cell is joined; too many makes a room. */
    int exits;   /**< Exits in random cells; 0 for one in the center, as near as there is. */
    int sealed;  /**< Dead ends walled off, if there are so many. */
} MazePlan;

/** A random maze, carved depth-first. */
char *maze_random(MazePlan plan, Random *random);

/** A plan for mazes with the size of @p model, and as many loops, exits and sealed cells. */
MazePlan maze_plan_like(const Maze *model);

/**
 * The maze of a recipe such as "16x16 seed=3 loops=25 exits=4 sealed=2", in which all but the
 * size is optional; null if it is no recipe.
 */
char *maze_from_recipe(const char *recipe);

/** The number after `name=` in @p recipe: 0 if there is none, and -1 if it is no count. */
int maze_recipe_setting(const char *recipe, const char *name);

/** Appends drawings of mazes with fewer cells than @p maze, or else fewer walls or exits. */
void maze_propose_smaller(const Maze *maze, List *smaller);

#endif
