/**
 * @file
 * Stage cover/4: secondary items, and N queens.
 * The reduction is in `reduce.c`, and the queens are in `queens.c`.
 */
#ifndef COVER_QUEENS_H
#define COVER_QUEENS_H

#include "../3-dancing-links/links.h"
#include "../given/queens_input.h"

/** A chessboard. A small one uses the top left corner of the array. */
typedef struct {
    bool queen[QUEENS_MAX_SIDE][QUEENS_MAX_SIDE]; /**< By row and column, both from 0. */
} Board;

/**
 * An instance with no secondary item, whose covers match those of @p instance one to one.
 * It has the same items, all of them primary; then the same options, under the same numbers;
 * then one slack option for each item that was secondary. Every option of @p instance holds
 * a primary item. The caller frees the result.
 */
Instance reduce_to_primary(const Instance *instance);

/**
 * The instance whose covers are the ways to place @p side queens on a board of that side, so
 * that none attacks another. It has one option for each square: number `row * side + column`
 * is a queen there. Each option holds a primary item, and two options share an item just when
 * their queens attack each other. The items are yours to choose. The caller frees the result.
 */
Instance queens_encode(int side);

/**
 * Counts the placements, searching the reduced instance if @p input asks for that. If there is
 * a placement, puts one on @p board, which arrives empty.
 */
uint64_t queens_solve(QueensInput input, Board *board);

// The rest lets a test see which instance you search, since both give the same answer. You need
// not read it.

/** @cond */
// Weak, so that all the files that include this share one variable.
__attribute__((weak)) void (*queens_watcher)(const Instance *searched);

static inline const Instance *queens_watched(const Instance *instance)
{
    if (queens_watcher != NULL)
        queens_watcher(instance);
    return instance;
}

#define links_search(instance, ...) links_search(queens_watched(instance), __VA_ARGS__)
/** @endcond */

#endif
