/**
 * @file
 * The grader's own model of a crowd: a set of cells, with one word for each row.
 */
#ifndef TURTLE_HERD_H
#define TURTLE_HERD_H

#include "turtle/given/maze.h"

#include <stdint.h>

/** A set of cells. */
typedef struct {
    uint64_t rows[MAZE_SIDE_LIMIT]; /**< Bit c of word r stands for cell (r, c). */
} Herd;

/** How a maze moves turtles. Detectors alter it, to see the maze as a faulty program does. */
typedef struct {
    int rows;                   /**< The maze's height. */
    Herd open[DIRECTION_COUNT]; /**< The cells with no wall on each side. */
    Herd floor;                 /**< Where turtles start. One that leaves these cells is out. */
} Ground;

/** The ground of @p maze. */
Ground ground_of(const Maze *maze);

/** Whether @p herd holds @p cell. */
bool herd_has(const Herd *herd, Cell cell);

/** Puts @p cell into @p herd. */
void herd_add(Herd *herd, Cell cell);

/** How many cells @p herd holds. */
int herd_count(const Ground *ground, const Herd *herd);

/** Moves the turtles by one command. False if none is left. */
bool herd_push(const Ground *ground, Herd *herd, Direction command);

/** Changes @p herd to the cells from which @p command leads into it. False if there is none. */
bool herd_pull(const Ground *ground, Herd *herd, Direction command);

/** How many of the @p commands it takes to get every turtle out; -1 if they never do. */
int herd_time_to_clear(const Ground *ground, const Commands *commands);

/** The starts from which @p commands reach no exit. */
Herd herd_stranded(const Ground *ground, const Commands *commands);

#endif
