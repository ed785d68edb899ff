/**
 * @file
 * Stage turtle/4-shortest: as short a list as you can find.
 *
 * Write the functions in the order of the lesson's steps, beginning with shortest_list(). Two
 * more, ledger_hash() and ledger_slot(), are declared in `given/ledger.h`.
 */
#ifndef TURTLE_SHORTEST_H
#define TURTLE_SHORTEST_H

#include "../3-shrink/shrink.h"
#include "../given/beam.h"
#include "../given/ledger.h"

/**
 * Makes @p after the cells that hold the turtles of @p before once they obey @p command. Those
 * that get out are gone. The two are different arrays, and @p after may come full of rubbish.
 */
void move_forward(const Board *board, const Word before[], Direction command, Word after[]);

/**
 * Makes @p before the cells of the floor from which @p command leads into @p after, by a step
 * or by a bump. The two are different arrays, and @p before may come full of rubbish.
 */
void move_backward(const Board *board, const Word after[], Direction command, Word before[]);

/** Which end of its lists a beam adds commands to. */
typedef enum {
    GROW_FORWARD, /**< The end. A list's set is the cells where it leaves turtles. */
    GROW_BACKWARD /**< The front. A list's set is the starts that it does not save. */
} Growth;

/** What a set costs. Only the first is tested; the others are there for you to experiment. */
typedef enum {
    COST_CELLS, /**< Its number of cells. */
    COST_FAR,   /**< Cells far from the exits count for more. */
    COST_GUIDED /**< Going forward, so do turtles that the best list's ending does not save. */
} Costing;

/** How to run a beam search. */
typedef struct {
    Growth growth;   /**< Its direction. */
    int width;       /**< How many lists of each length it keeps. */
    Costing costing; /**< Which ones. If you leave it out, it is #COST_CELLS. */
} BeamPlan;

/**
 * Searches for a list that works and is no longer than @p best, a list that works. If it finds
 * one, that replaces @p best. If not, @p best stays as it is.
 */
void beam_search(const Maze *maze, BeamPlan plan, Commands *best);

/** For ledger_hash(): an odd number whose bits have no pattern. */
#define HASH_MULTIPLIER ((Word)0x9E3779B97F4A7C15U)

/** Numbers for the proof. */
enum {
    TRIO_UNKNOWN = 10000,  /**< More commands than any trio needs. */
    STATE_BUDGET = 4000000 /**< As many crowds as fit in the memory limit with room to spare. */
};

/** The fewest commands that get three turtles all out. */
typedef struct {
    short need[PLACE_LIMIT][PLACE_LIMIT][PLACE_LIMIT]; /**< By their places, in any order. */
} Trios;

/** Fills in every three places from 0 to `small->out`. Some of the three may be the same. */
void measure_trios(const SmallMaze *small, Trios *trios);

/** The trios that cannot get out in time, in a form that is quick to look up. */
typedef struct {
    /** Bit c of `of[a][b]` is 1 if a, b and c are such a trio. */
    Word of[WORD_BITS][WORD_BITS];
} Rivals;

/**
 * Fills in @p rivals, for places below `small->out`: the trios that need more than @p spare.
 */
void find_rivals(const SmallMaze *small, const Trios *trios, int spare, Rivals *rivals);

/** Whether some one, two or three turtles of @p crowd cannot get out in time. */
bool is_hopeless(const Rivals *rivals, Word crowd);

/** How an attempt to prove a list shortest ended. */
typedef enum {
    PROOF_NOT_TRIED,   /**< Nothing is claimed. */
    PROOF_OVER_BUDGET, /**< The search ran out of room, so nothing is claimed. */
    PROOF_COMPLETE     /**< No shorter list exists. */
} ProofOutcome;

/** What is known of a list's length. `{0}` claims nothing. */
typedef struct {
    ProofOutcome outcome; /**< How it ended. */
    int states;           /**< How many crowds the search stored. */
} Proof;

/**
 * Tries to make @p best, a list that works, a shortest one. The outcome is:
 *
 * - #PROOF_NOT_TRIED if small_maze_init() refuses the maze. @p best is unchanged.
 * - #PROOF_OVER_BUDGET if a ledger of @p budget entries has no room for a new crowd. @p best
 *   is unchanged.
 * - #PROOF_COMPLETE otherwise. @p best is then a shortest list: one that the search found, or
 *   the old one if none is shorter. For a maze with no floor, it is empty.
 *
 * `states` is the ledger's count at the end, or 0 if no ledger was made.
 */
Proof prove_shortest(const Maze *maze, int budget, Commands *best);

/**
 * Fills @p commands, which is empty, with a list that gets the turtle out from every start and
 * is no longer than that of escape(). The same maze always gives the same list.
 */
Proof shortest_list(const Maze *maze, Commands *commands);

#endif
