/**
 * @file
 * One call of the simulated recursion: the values that it computes, right or spoiled.
 * Coordinates are pairs, row first.
 */
#ifndef TROMINO_TILING_STEP_H
#define TROMINO_TILING_STEP_H

#include "tromino/tiling/model.h"

/** The arguments of a call. */
typedef struct {
    int corner[2]; /**< The square's first cell. */
    int hole[2];   /**< Its occupied cell, from the floor's corner. */
    int size;      /**< Its side. */
    int parent;    /**< The index of the caller's tile, or -1. */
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
static inline ModelCells model_cells(const ModelStep *step, int offset, int stride)
{
    int row = step->square.corner[0] + offset, column = step->square.corner[1] + offset;
    return (ModelCells){{{row, column},
                         {row, column + stride},
                         {row + stride, column},
                         {row + stride, column + stride}}};
}

/** The bits of the quadrants in whose branches the bug spoils one of @p uses. */
static inline unsigned model_spoiled_quadrants(const ModelStep *step, unsigned uses)
{
    return step->bug->uses & uses ? step->bug->branches >> 4 * step->occupied & 15 : 0;
}

/** Applies the bug to the cells of the given @p quadrants. */
void model_apply_bug(const ModelStep *step, ModelUse use, unsigned quadrants,
                     ModelCells *cells);

/** The same, but only where the bug spoils @p use, which is seldom. */
static inline void model_spoil(const ModelStep *step, ModelUse use, unsigned quadrants,
                               ModelCells *cells)
{
    quadrants &= model_spoiled_quadrants(step, use);
    if (quadrants != 0)
        model_apply_bug(step, use, quadrants, cells);
}

/** The bits of the quadrants that the program believes to hold the occupied cell. */
unsigned model_locate(const ModelStep *step);

/** Turns the bits of any quadrants that pass their tests into those whose branches run. */
unsigned model_break_ties(const ModelStep *step, unsigned passing);

#endif
