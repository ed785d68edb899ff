/**
 * @file
 * One call of the simulated recursion: the values that it computes, right or spoiled.
 * Coordinates are pairs, row first.
 */
#ifndef TROMINO_TILING_STEP_H
#define TROMINO_TILING_STEP_H

#include "tromino/tiling_model.h"

/** The arguments of a call. */
typedef struct {
    int corner[2]; /**< The square's first cell. */
    int hole[2];   /**< Its occupied cell, from the floor's corner. */
    int size;      /**< Its side. */
} ModelSquare;

/** A call in progress. */
typedef struct {
    const ModelBug *bug; /**< The program's bug. */
    ModelStyle *style;   /**< Its style. */
    const int *pillar;   /**< The floor's pillar. */
    ModelSquare square;  /**< Its arguments. */
    int occupied;        /**< The quadrant that the hole lies in, or toward. */
} ModelStep;

/** One cell for each quadrant. */
typedef struct {
    int at[4][2]; /**< By quadrant, then by axis. */
} ModelCells;

/** Which half of the square a quadrant is in along an axis: 0 or 1. */
static inline int model_half_of(int quadrant, int axis)
{
    return quadrant >> (1 - axis) & 1;
}

/** The cell at @p offset from the corner, and @p stride further for the later quadrants. */
ModelCells model_cells(const ModelStep *step, int offset, int stride);

/** The bits of the quadrants in whose branches the bug spoils one of @p uses. */
unsigned model_spoiled_quadrants(const ModelStep *step, unsigned uses);

/** Applies the bug to the cells of the given @p quadrants, if it spoils @p use. */
void model_spoil(const ModelStep *step, ModelUse use, unsigned quadrants, ModelCells *cells);

/** The bits of the quadrants that the program believes to hold the occupied cell. */
unsigned model_locate(const ModelStep *step);

/** Turns the bits of any quadrants that pass their tests into those whose branches run. */
unsigned model_break_ties(const ModelStep *step, unsigned passing);

#endif
