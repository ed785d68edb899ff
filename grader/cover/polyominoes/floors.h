/**
 * @file
 * New floors as input texts: smaller ones for shrinking, random ones, and single pieces.
 */
#ifndef COVER_POLYOMINOES_FLOORS_H
#define COVER_POLYOMINOES_FLOORS_H

#include "cover/polyominoes/model.h"
#include "unit/problem.h"

/** The floor that is one @p piece in one @p pose, amid a @p margin of dots. Free it. */
char *polyomino_piece_floor(const Shape *piece, int pose, int margin);

/** Problem::propose. Size is the number of cells. */
void polyomino_propose(const char *input, List *smaller);

/** Problem::vary: the model with one tile moved, or random pieces if it has no tiling. */
Case polyomino_vary(const Case *model, Random *random);

#endif
