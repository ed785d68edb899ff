/**
 * @file
 * Which simulated bug explains a program's floors.
 */
#ifndef TROMINO_TILING_RECURSION_H
#define TROMINO_TILING_RECURSION_H

#include "tromino/tiling/model.h"
#include "tromino/tiling/survey.h"

/** The bug that reproduces the program's wrong floors, or null. Worked out once for a probe. */
const ModelBug *tiling_recursion_bug(Probe *probe);

/**
 * Whether that bug is the mistake @p id. If so, and the bug tells where to look, @p finding
 * gets @p message followed by that.
 */
bool tiling_recursion_is(Probe *probe, const char *id, const char *message, Finding *finding);

#endif
