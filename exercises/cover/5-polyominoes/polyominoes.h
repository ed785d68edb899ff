/**
 * @file
 * Stage cover/5: tiling any floor. The pieces turn in `shapes.c`, and are laid in `encode.c`.
 */
#ifndef COVER_POLYOMINOES_H
#define COVER_POLYOMINOES_H

#include "../3-dancing-links/links.h"
#include "../given/floor_plan.h"
#include "../given/pieces.h"

/** @p shape after a quarter turn clockwise. It may lie anywhere. */
Shape shape_turned(Shape shape);

/** The mirror image of @p shape, with left and right exchanged. It may lie anywhere. */
Shape shape_flipped(Shape shape);

/**
 * @p shape in its normal form: slid until its least row and its least column are both 0, and
 * with its cells in reading order.
 */
Shape shape_normalized(Shape shape);

/**
 * Fills @p orientations with the normal form of each different way that @p shape can lie, in
 * any order, and returns how many there are.
 */
int shape_orientations(Shape shape, Shape orientations[SHAPE_MAX_ORIENTATIONS]);

/**
 * The instance whose covers are the tilings of @p plan with its pieces. Its first items are
 * the cells, numbered as plan_cell() numbers them; any others come after. Each option is one
 * piece in one place. The caller frees the result.
 */
Instance polyominoes_encode(const FloorPlan *plan);

#endif
