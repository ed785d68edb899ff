/**
 * @file
 * The problem "cover-polyominoes": a drawn floor in; the number of tilings and one of them out.
 */
#ifndef COVER_POLYOMINOES_PROBLEM_H
#define COVER_POLYOMINOES_PROBLEM_H

#include "unit/problem.h"

/** The problem of stage cover/5. */
extern const Problem cover_polyominoes;

#endif
