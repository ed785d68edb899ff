/**
 * @file
 * A printed count and tiling: reading it, and checking the tiling.
 */
#ifndef COVER_POLYOMINOES_ANSWER_H
#define COVER_POLYOMINOES_ANSWER_H

#include "cover/polyominoes/model.h"
#include "unit/problem.h"

/** What a program printed. */
typedef struct {
    uint64_t count; /**< Its number of tilings. */
    int *tiles;     /**< For each cell, its tile's number or 0. The caller frees them. */
    int stray;      /**< The place of a square that has a tile but no floor, or -1. */
} PolyominoAnswer;

/** Reads an answer. Gives AC, or WA or PE with the cause; the tiles are allocated either way. */
Judgement polyomino_answer_read(const FloorPlan *plan, const char *output,
                                PolyominoAnswer *answer);

/** What is wrong with a tiling. */
typedef struct {
    Judgement judgement; /**< AC if nothing. */
    int tile;            /**< The offending tile, or 0 for the bare cells. */
    int twin;            /**< For a pentomino that is used twice, its other tile; else 0. */
} PolyominoFault;

/** The first fault of a tiling, in reading order. */
PolyominoFault polyomino_fault(const FloorPlan *plan, const int *tiles);

/**
 * The cells of each tile, by its number; the caller frees them. A size may pass the number of
 * cells that a Shape keeps.
 */
Shape *polyomino_tiles(const FloorPlan *plan, const int *tiles);

#endif
