/**
 * @file
 * Stage turtle/4-shortest: as short a list as you can find.
 *
 * Only shortest_list() is required. What follows it is a plan for the rest of the lesson: fill
 * in as much of it as you like, or go your own way.
 */
#ifndef TURTLE_SHORTEST_H
#define TURTLE_SHORTEST_H

#include "../3-shrink/shrink.h"

#include <stdint.h>

/** How an attempt to prove a list shortest ended. */
typedef enum {
    PROOF_NOT_TRIED,   /**< Nothing is claimed. */
    PROOF_OVER_BUDGET, /**< The search reached #STATE_BUDGET, so nothing is claimed. */
    PROOF_COMPLETE     /**< No shorter list exists. */
} ProofOutcome;

/** What is known of a list's length. `{0}` claims nothing. */
typedef struct {
    ProofOutcome outcome; /**< How it ended. */
    int states;           /**< Sets of cells that the search stored. */
} Proof;

/**
 * Fills @p commands, which is empty, with a list that gets the turtle out from every start and
 * is no longer than that of escape(). The same maze always gives the same list.
 */
Proof shortest_list(const Maze *maze, Commands *commands);

/** 64 cells of a set. Cell (r, c) is bit number r * columns + c of an array of words. */
typedef uint64_t Word;

/** Sizes. */
enum {
    WORD_BITS = 64,                           /**< Cells in a word. */
    WORD_LIMIT = MAZE_CELL_LIMIT / WORD_BITS, /**< Words in a set, for the largest maze. */
    STATE_BUDGET = 4000000                    /**< The most sets that a proof may store. */
};

/** A maze as sets of cells, so that one instruction moves 64 turtles. */
typedef struct {
    int columns;                            /**< The maze's width. */
    int words;                              /**< Words in each of its sets. */
    Word floor[WORD_LIMIT];                 /**< The cells where a turtle may start. */
    Word open[DIRECTION_COUNT][WORD_LIMIT]; /**< Those with no wall on each side. */
    int distance[MAZE_CELL_LIMIT];          /**< To the nearest exit, by bit number. */
    int farthest;                           /**< The largest of those distances. */
} Board;

/** Fills in @p board for @p maze. */
void board_init(Board *board, const Maze *maze);

/** Sets @p after to the cells that hold the turtles of @p before once they obey @p command. */
void board_forward(const Board *board, const Word *before, Direction command, Word *after);

/** Sets @p before to the cells from which @p command leads into @p after. */
void board_backward(const Board *board, const Word *after, Direction command, Word *before);

/** Which way a beam grows its lists, and what it ranks them by. */
typedef enum {
    BEAM_BACKWARD, /**< From the end. Few cells that are not yet saved is good. */
    BEAM_FAR_BACK, /**< Likewise, but those in the far half of the maze count twice. */
    BEAM_FORWARD,  /**< From the start. Few turtles, near to the exits, is good. */
    BEAM_GUIDED    /**< Likewise, but best is to be a little ahead of the list to beat. */
} BeamKind;

/** Searches with a beam of @p width. A list that is no longer than @p best replaces it. */
void beam_search(const Board *board, BeamKind kind, int width, Commands *best);

/**
 * Searches all lists shorter than @p best, a valid one, and replaces it with the shortest.
 * It tries only mazes with at most #WORD_BITS cells of floor.
 */
Proof prove_shortest(const Maze *maze, Commands *best);

/** Zeroed room for @p count elements of @p size bytes. Without it, the program ends. */
void *allocate(size_t count, size_t size);

#endif
