/**
 * @file
 * The grader's own model of N queens, under the true rules or under mistaken ones.
 */
#ifndef COVER_QUEENS_MODEL_H
#define COVER_QUEENS_MODEL_H

#include "cover/given/queens_input.h"
#include "cover/reference.h"
#include "draw/picture.h"

/** Queens on a board. */
typedef struct {
    int side;                                     /**< N. */
    bool queen[QUEENS_MAX_SIDE][QUEENS_MAX_SIDE]; /**< By row and column, from 0. */
} QueensBoard;

/** How the diagonals of one direction are told apart. */
typedef enum {
    DIAGONALS_TRUE,    /**< As in chess. */
    DIAGONALS_NONE,    /**< They are ignored. */
    DIAGONALS_LONG,    /**< Those of two squares are ignored too. */
    DIAGONALS_FOLDED,  /**< By their distance from the longest one, as `abs` does. */
    DIAGONALS_WRAPPED, /**< By their remainder, as `% N` does. */
} QueensDiagonals;

/** Which queens attack each other. `{0}` is chess. */
typedef struct {
    QueensDiagonals rising;  /**< Those along which row + column is constant. */
    QueensDiagonals falling; /**< Those along which row - column is constant. */
    bool lines_may_be_empty; /**< Whether fewer than N queens count as a placement. */
} QueensRules;

/** How many placements a search keeps. */
enum {
    QUEENS_KEPT = 2
};

/** What a search found. */
typedef struct {
    ReferenceCount found;            /**< How many placements, and whether that is all. */
    QueensBoard boards[QUEENS_KEPT]; /**< The first ones. */
} QueensSearch;

/** Counts the placements, within a @p budget of reference.h. */
QueensSearch queens_search(int side, QueensRules rules, long budget);

/** Whether queens on two different squares attack each other. Squares are row * side + column. */
bool queens_attack(int side, int one, int other);

/** Appends the board as a checkered panel, numbered from 0, with a Q for each queen. */
Panel *queens_panel(Picture *picture, const QueensBoard *board);

#endif
