/**
 * @file
 * Stage turtle/2-routes: a shortest way out from every cell.
 */
#ifndef TURTLE_ROUTES_H
#define TURTLE_ROUTES_H

#include "../1-walk/walk.h"

/** What stands in place of a distance. */
enum {
    NO_ROUTE = -1 /**< For a sealed cell. */
};

/** How far each cell is from its nearest exit. */
typedef struct {
    int at[MAZE_SIDE_LIMIT][MAZE_SIDE_LIMIT]; /**< In commands, by row and then column. */
} Distances;

/**
 * Fills in every cell of the maze: 0 for an exit, and #NO_ROUTE for a sealed cell. Beware that
 * step() cannot leave an exit.
 */
void measure_distances(const Maze *maze, Distances *distances);

/** A command that takes a turtle in @p cell, a #CELL_FLOOR, one step nearer to an exit. */
Direction way_out(const Maze *maze, const Distances *distances, Cell cell);

/**
 * Appends a shortest route from @p start, which is not sealed, to an exit. What was in
 * @p commands stays there. From an exit, the route is empty.
 */
void append_route(const Maze *maze, const Distances *distances, Cell start, Commands *commands);

#endif
