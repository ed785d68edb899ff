/**
 * @file
 * Ready-made: a maze so small that a whole crowd fits in one word.
 *
 * A turtle is in a place. The cells of the floor are the places from 0 on, in reading order,
 * and one more place stands for being out. In a crowd, bit number p is 1 if place p holds a
 * turtle. Turtles that are out have no bit, so the empty crowd is 0.
 */
#ifndef TURTLE_SMALL_MAZE_H
#define TURTLE_SMALL_MAZE_H

#include "board.h"

/** Sizes. */
enum {
    PLACE_LIMIT = WORD_BITS + 1 /**< The most places, with the one that is out. */
};

/** A maze with at most #WORD_BITS cells of floor. */
typedef struct {
    int out;    /**< The last place. No command leads away from it. */
    Word floor; /**< The crowd at the start. */
    int next[PLACE_LIMIT][DIRECTION_COUNT]; /**< Where each command leads from each place. */
} SmallMaze;

/** Fills in @p small for @p maze, or returns false if that has too many cells of floor. */
bool small_maze_init(SmallMaze *small, const Maze *maze);

/** What is left of @p crowd after @p command. */
Word small_maze_step(const SmallMaze *small, Word crowd, Direction command);

/**
 * Writes the places of @p crowd into @p places, lowest first, and returns how many there are.
 */
int small_maze_places(Word crowd, int places[WORD_BITS]);

#endif
