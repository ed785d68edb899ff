/**
 * @file
 * The grader's own model of a floor. A piece is a bit mask here, where the solutions sort lists.
 */
#ifndef COVER_POLYOMINOES_MODEL_H
#define COVER_POLYOMINOES_MODEL_H

#include "cover/given/floor_plan.h"
#include "cover/given/pieces.h"
#include "cover/reference.h"

/** A piece in the corner of a 5 by 5 box: bit 5 * row + column for each of its cells. */
typedef uint32_t PolyominoMask;

/** Sizes. */
enum {
    POLYOMINO_BOX = 5, /**< The side of a mask's box. */
    POLYOMINO_KEPT = 3 /**< How many tilings a search keeps. */
};

/**
 * The mask of @p shape in one of eight poses, or 0 if it does not fit the box. Poses 0 to 3
 * are its quarter turns, and 4 to 7 are those of its mirror image.
 */
PolyominoMask polyomino_pose(const Shape *shape, int pose);

/** Whether this @p pose of @p piece differs from all those with lower numbers. */
bool polyomino_pose_is_new(const Shape *piece, int pose);

/** The piece of @p set that @p shape is a pose of, or null. */
const Shape *polyomino_identify(PieceSet set, const Shape *shape);

/** The cells in each piece of @p set. */
int polyomino_size(PieceSet set);

/** The instance of a floor: cells first, and then a secondary item for each pentomino. */
Instance polyomino_instance(const FloorPlan *plan);

/** What a search found. Free it with polyomino_search_free(). */
typedef struct {
    ReferenceCount found;         /**< How many tilings; at most 1 if the plan asks for one. */
    int kept;                     /**< How many of them are below. */
    int *tilings[POLYOMINO_KEPT]; /**< For each cell, the number of its tile, from 1. */
} PolyominoSearch;

/** Counts the tilings, within a @p budget of reference.h. */
PolyominoSearch polyomino_search(const FloorPlan *plan, long budget);

/** Frees the tilings. */
void polyomino_search_free(PolyominoSearch *search);

#endif
