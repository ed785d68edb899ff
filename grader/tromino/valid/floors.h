/**
 * @file
 * Random floors for the first stage, each valid or broken in one known way.
 */
#ifndef TROMINO_VALID_FLOORS_H
#define TROMINO_VALID_FLOORS_H

#include "base/random.h"
#include "base/text.h"
#include "tromino/tiling/floor.h"

/** What a floor is like. Only the first two are valid. */
typedef enum {
    FLOOR_VALID,       /**< Numbered from 1, with no gaps. */
    FLOOR_LARGE,       /**< Valid, with numbers that are large and far apart. */
    FLOOR_STRAIGHT,    /**< One piece is three cells in a line. */
    FLOOR_DIAGONAL,    /**< One piece hangs together only by a corner. */
    FLOOR_APART,       /**< One piece has a cell that touches neither of the others. */
    FLOOR_SHARED,      /**< Two Ls have the same number. */
    FLOOR_SHORT,       /**< One L is split into two cells and one. */
    FLOOR_LARGE_SHORT, /**< The same, with large numbers. */
    FLOOR_BARE,        /**< One L is zeros. */
    FLOOR_NEGATIVE,    /**< One L has a negative number. */
    FLOOR_COVERED,     /**< The pillar's cell has a number of its own. */
    FLOOR_MOVED,       /**< It is a tiling for another pillar. */
    FLOOR_TRANSPOSED,  /**< It is a tiling for the pillar's column and row. */
    FLOOR_KINDS        /**< How many kinds there are. */
} TestFloorKind;

/** A floor with the input line that it claims to answer. */
typedef struct {
    TilingTask task;   /**< The size and the pillar. */
    TilingFloor floor; /**< The numbers. Free them with tiling_floor_free(). */
} TestFloor;

/** The kind that a recipe calls @p name, such as "straight"; else #FLOOR_KINDS. */
TestFloorKind test_floor_kind(const char *name);

/** A random floor of side 2^k; or of side 4, if side 2 has no room for the fault. */
TestFloor test_floor_make(TestFloorKind kind, int k, Random *random);

/** Appends the line `k r c`, and the rows. */
void test_floor_write(const TestFloor *test_floor, Text *text);

/** Appends a new random floor, as test_floor_make() and test_floor_write() would. */
void test_floor_add(Text *text, TestFloorKind kind, int k, Random *random);

#endif
