/**
 * @file
 * What the solver's files share, beyond bitsets.h.
 */
#ifndef COVER_SOLVER_H
#define COVER_SOLVER_H

#include "bitsets.h"

// Yours to fill, if your solver grows past one file.

#endif
