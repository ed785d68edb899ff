/**
 * @file
 * Stage cover/2: Algorithm X on a matrix whose rows and columns are struck out and restored.
 */
#ifndef COVER_ALGORITHM_X_H
#define COVER_ALGORITHM_X_H

#include "../1-model/model.h"

/** Two special values. */
enum {
    TABLE_LIVE = 0,    /**< The mark of a row or column that is not struck out. */
    TABLE_NO_ITEM = -1 /**< What table_choose_item() returns when no item is left to cover. */
};

/** The shrinking matrix. A mark is #TABLE_LIVE, or the level that struck it out, from 1 up. */
typedef struct {
    const Instance *instance; /**< The rows: its option o lists the items of option o. */
    Instance transpose;       /**< The columns: its option i lists the options of item i. */
    int *option_marks;        /**< A mark for each row. */
    int *item_marks;          /**< A mark for each column. */
} Table;

/** The whole matrix of @p instance, which must outlive it. */
Table table_new(const Instance *instance);

/** Frees what table_new() allocated. */
void table_free(Table *table);

/** How many live options hold @p item. */
int table_live_options(const Table *table, int item);

/**
 * A live primary item that has the fewest live options, or #TABLE_NO_ITEM if none is live.
 * It may settle for an item with one option without looking on for one with none.
 */
int table_choose_item(const Table *table);

/**
 * Takes a live @p option into the cover: marks with @p level its items, and each live option
 * that holds any of them, itself included.
 */
void table_select(Table *table, int option, int level);

/** Undoes the latest table_select() that is not yet undone, which had these arguments. */
void table_restore(Table *table, int option, int level);

/**
 * Finds the covers of @p instance, and returns how many it found. Unless @p visit is null,
 * calls it with @p context for each one, and stops when it returns false; that cover counts.
 */
uint64_t algorithm_x(const Instance *instance, CoverVisitor visit, void *context);

#endif
