/**
 * @file
 * Random floors for the first stage, each valid or broken in one known way.
 */
#ifndef TROMINO_VALID_SPECIMEN_H
#define TROMINO_VALID_SPECIMEN_H

#include "base/random.h"
#include "base/text.h"
#include "tromino/tiling/floor.h"

/** What a floor is like. Only the first two are valid. */
typedef enum {
    SPECIMEN_VALID,       /**< Numbered from 1, with no gaps. */
    SPECIMEN_LARGE,       /**< Valid, with numbers that are large and far apart. */
    SPECIMEN_STRAIGHT,    /**< One piece is three cells in a line. */
    SPECIMEN_DIAGONAL,    /**< One piece hangs together only by a corner. */
    SPECIMEN_APART,       /**< One piece has a cell that touches neither of the others. */
    SPECIMEN_SHARED,      /**< Two Ls have the same number. */
    SPECIMEN_SHORT,       /**< One L is split into two cells and one. */
    SPECIMEN_LARGE_SHORT, /**< The same, with large numbers. */
    SPECIMEN_BARE,        /**< One L is zeros. */
    SPECIMEN_NEGATIVE,    /**< One L has a negative number. */
    SPECIMEN_COVERED,     /**< The pillar's cell has a number of its own. */
    SPECIMEN_MOVED,       /**< It is a tiling for another pillar. */
    SPECIMEN_TRANSPOSED,  /**< It is a tiling for the pillar's column and row. */
    SPECIMEN_KINDS        /**< How many kinds there are. */
} SpecimenKind;

/** A floor with the input line that it claims to answer. */
typedef struct {
    TilingTask task;   /**< The size and the pillar. */
    TilingFloor floor; /**< The numbers. Free them with tiling_floor_free(). */
} Specimen;

/** The kind that a recipe calls @p name, such as "straight"; else #SPECIMEN_KINDS. */
SpecimenKind specimen_kind(const char *name);

/** A random floor of side 2^k; or of side 4, if side 2 has no room for the fault. */
Specimen specimen_make(SpecimenKind kind, int k, Random *random);

/** Appends the line `k r c`, and the rows. */
void specimen_write(const Specimen *specimen, Text *text);

/** Appends a new random floor, as specimen_make() and specimen_write() would. */
void specimen_add(Text *text, SpecimenKind kind, int k, Random *random);

#endif
