/**
 * @file
 * Which simulated bug explains a program's floors.
 */
#ifndef TROMINO_TILING_RECURSION_H
#define TROMINO_TILING_RECURSION_H

#include "tromino/tiling/evidence.h"
#include "tromino/tiling/model.h"

/** The bug that reproduces the program's wrong floors, or null. Worked out once for a probe. */
const ModelBug *tiling_recursion_bug(Probe *probe);

/** Whether that bug is the mistake in question. @p finding also learns where to look. */
bool tiling_recursion_proves(Probe *probe, Finding *finding);

#endif
