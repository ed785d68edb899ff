/**
 * @file
 * What the tests of this stage and of the next one share. Your own code needs none of it.
 */
#ifndef TROMINO_PATCH_TESTS_H
#define TROMINO_PATCH_TESTS_H

#include "center.h"

/** The start of a message about a patch. Its numbers are #PATCH_OF. */
#define PATCH "In the patch with corner {%d, %d}, side %d and occupied cell {%d, %d}, "

/** The numbers that #PATCH prints. */
#define PATCH_OF(p)                                                                            \
    (p).square.corner.row, (p).square.corner.column, (p).square.side, (p).occupied.row,        \
        (p).occupied.column

/** Whether @p cell lies in @p square. */
static inline bool is_in(Square square, Cell cell)
{
    return cell.row >= square.corner.row && cell.row < square.corner.row + square.side &&
           cell.column >= square.corner.column &&
           cell.column < square.corner.column + square.side;
}

/** Calls @p expect on @p square, with each of its cells in turn as the occupied one. */
static inline void for_each_patch(Square square, void (*expect)(Patch))
{
    for (int row = 0; row < square.side; row++)
        for (int column = 0; column < square.side; column++)
            expect((Patch){square, {square.corner.row + row, square.corner.column + column}});
}

#endif
