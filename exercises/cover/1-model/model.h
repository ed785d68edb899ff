/**
 * @file
 * Stage cover/1: one problem in several shapes, and the check of a proposed answer.
 */
#ifndef COVER_MODEL_H
#define COVER_MODEL_H

#include "../given/instance.h"

/** The incidence matrix: a row for each option, and a column for each item. */
typedef struct {
    int rows;    /**< The number of options. */
    int columns; /**< The number of items. */
    bool *cells; /**< Row by row: cells[row * columns + column]. */
} Incidence;

/** An edge of the bipartite graph: this option holds this item. */
typedef struct {
    int option; /**< One end. */
    int item;   /**< The other. */
} Membership;

/** What a check can find. */
typedef enum {
    CHECK_EXACT,    /**< Nothing is wrong. */
    CHECK_OVERLAP,  /**< Something is covered more than once. */
    CHECK_UNCOVERED /**< Something that must be covered is not. */
} CheckOutcome;

/** The result of a check. */
typedef struct {
    CheckOutcome outcome; /**< What was found. */
    int culprit;          /**< Unless all is exact: the lowest number that has either fault. */
} Check;

/** The matrix of @p instance. The caller frees its cells. */
Incidence model_matrix(const Instance *instance);

/** Writes the items of one @p row to @p items, lowest first, and returns how many. */
int model_row_items(const Incidence *matrix, int row, int *items);

/** Writes the options that hold @p item to @p options, lowest first, and returns how many. */
int model_options_with(const Instance *instance, int item, int *options);

/**
 * Writes the graph's edges to @p edges, option by option and in the order of each option's
 * items, and returns how many.
 */
int model_edges(const Instance *instance, Membership *edges);

/**
 * The instance whose matrix is the transpose. Its item i is primary, stands for option i of
 * @p instance and is named by that option's label. Its option j stands for item j, and lists
 * the options that hold j, lowest first; it may be empty. The caller frees it.
 */
Instance model_transpose(const Instance *instance);

/**
 * Whether these @p count different @p options hold each primary item once, and no item twice.
 * If not, the culprit is the lowest item that has either fault, and the outcome is its fault.
 */
Check model_check_cover(const Instance *instance, const int *options, int count);

/**
 * Whether every option holds exactly one of these @p count different @p items.
 * If not, the culprit is the lowest option that holds none of them, or several.
 */
Check model_check_hitting_set(const Instance *instance, const int *items, int count);

#endif
