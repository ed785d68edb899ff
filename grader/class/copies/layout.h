/**
 * @file
 * The students' code as the folders that JPlag and Dolos read.
 */
#ifndef CLASS_COPIES_LAYOUT_H
#define CLASS_COPIES_LAYOUT_H

#include "class/copies/program.h"

/** Makes @p folder hold the programs of @p count stages, and nothing of anybody who is gone. */
void layout_write(const StagePrograms *stages, size_t count, const char *folder);

#endif
