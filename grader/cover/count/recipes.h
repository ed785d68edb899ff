/**
 * @file
 * Exact cover instances from short descriptions, for judge tests and benchmarks.
 *
 * | Recipe | Instance |
 * |---|---|
 * | `queens N` | N queens, with the diagonals as secondary items |
 * | `dominoes R C`, `trominoes R C` | Any number of the piece on R by C; trominoes are Ls |
 * | `pentominoes R C` | Each of the twelve once |
 * | `dominoes R C H` and the others | The same, less a central square of side H |
 * | `chain N` | N items in a row, and an option for each two neighbors |
 * | `chain N SEED` | The same, with the items declared in a random order |
 * | `partitions N` | Every nonempty subset of N items; the count is a Bell number |
 * | `langford N` | Langford pairings of 1 to N, mirror images included |
 * | `ballast N S D P` | The same count, with S secondary and P primary items in a few wide options, and D options that any other rules out. D and P may be left out |
 * | `random P S O W SEED` | P primary and S secondary items; O options of up to W items |
 * | `sudoku B BLANKS SEED` | Boxes of side B, so 4 gives 16 by 16; a full grid less BLANKS cells |
 * | `decoys N` | No cover; takes 2^N steps without the fewest-options rule |
 * | `stale N` | No cover; takes 2^N steps if that rule reads lengths that are not restored |
 */
#ifndef COVER_COUNT_RECIPES_H
#define COVER_COUNT_RECIPES_H

#include "cover/given/instance.h"

/** Fills @p instance. False, with the instance empty, for a recipe unknown or out of range. */
bool cover_recipe_build(const char *recipe, Instance *instance);

/** The recipe's instance in the DLX format, or null. The caller frees it. */
char *cover_recipe_text(const char *recipe);

#endif
