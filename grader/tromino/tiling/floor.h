/**
 * @file
 * A floor of numbered tiles: the task that asks for it, reading it, and finding its faults.
 * Like the checker built on it, this needs only libc and `unit/judgement.h`.
 *
 * Rows and columns count from 0 here, and from 1 in every message. A cell's index is
 * `row * side + column`.
 */
#ifndef TROMINO_TILING_FLOOR_H
#define TROMINO_TILING_FLOOR_H

#include "unit/judgement.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The limits of the problem. */
enum {
    TILING_MAX_K = 8,                   /**< The largest legal k. */
    TILING_MAX_SIDE = 1 << TILING_MAX_K /**< The side of the largest floor. */
};

/** Numbers from this one up are too long to hold, and get a stand-in; see TilingFloor. */
#define TILING_LONG INT64_C(1000000000000000000)

/** A legal input. */
typedef struct {
    int k;      /**< From 1 to #TILING_MAX_K. */
    int side;   /**< 2 to the power k. */
    int row;    /**< The pillar's, from 0. */
    int column; /**< The pillar's, from 0. */
} TilingTask;

/** A square of numbers, valid or not. */
typedef struct {
    int side; /**< At most #TILING_MAX_SIDE. */
    /**
     * Row by row. A number of 19 digits or more is held as #TILING_LONG plus the place in
     * #text of one word that spells it, so equal cells always mean equal numbers.
     */
    int64_t *cells;
    const char *text; /**< What it was read from, not owned; null if it was not read. */
} TilingFloor;

/** What can be wrong with a cell, in the order that faults are reported. */
typedef enum {
    TILING_SOUND,          /**< Nothing. */
    TILING_PILLAR_COVERED, /**< The pillar's cell is not 0. */
    TILING_NEGATIVE,       /**< Its number is below 0. */
    TILING_BARE,           /**< It is 0, and not the pillar's. */
    TILING_WRONG_COUNT,    /**< Its number is not in exactly three cells. */
    TILING_NOT_AN_L        /**< Its number's three cells are no L. */
} TilingFlaw;

/** The fault to report first. */
typedef struct {
    TilingFlaw flaw; /**< #TILING_SOUND for a valid tiling. */
    int cell;        /**< The index of the first cell that has it. */
} TilingFault;

/** Zeroed memory, never null: without it the process exits with status 2. */
void *tiling_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

/** Reads `k r c`. Gives AC, or #VERDICT_BAD_INPUT with the reason. */
Judgement tiling_task_parse(const char *input, TilingTask *task);

/** The index of the pillar's cell. */
int tiling_pillar(TilingTask task);

/** A floor of zeros. Free it with tiling_floor_free(). */
TilingFloor tiling_floor_new(int side);

/** Frees the cells. */
void tiling_floor_free(TilingFloor *floor);

/**
 * Fills @p floor from @p text, which must be exactly its count of whole numbers, parted by any
 * white space. Gives AC, or PE with the reason. The text must outlive the floor.
 */
Judgement tiling_floor_read(TilingFloor *floor, const char *text);

/** Writes a cell's number in at most @p size - 1 characters; a longer one as `..789`. */
void tiling_floor_spell(const TilingFloor *floor, int cell, char *spelling, size_t size);

/** The cells' indices, equal numbers together and in row order. The caller frees them. */
uint16_t *tiling_floor_sort(const TilingFloor *floor);

/** Whether three different cells of a floor with this side form an L. */
bool tiling_is_l(int side, int one, int two, int three);

/**
 * Looks for faults on a floor whose pillar has the index @p pillar. Unless it is null,
 * @p flaws has room for every cell, and receives each one's flaw.
 */
TilingFault tiling_find_fault(const TilingFloor *floor, int pillar, TilingFlaw *flaws);

/** AC for no fault, and otherwise WA with the fault in words. */
Judgement tiling_explain(const TilingFloor *floor, int pillar, TilingFault fault);

#endif
