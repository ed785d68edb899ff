/**
 * @file
 * The CUnit tests that give every function a very tall matrix and a very wide one, so that an
 * array or a loop that is sized by the wrong count cannot pass. `test.c` lists them.
 */
#ifndef COVER_SHAPE_TESTS_H
#define COVER_SHAPE_TESTS_H

#include "../given/test_helpers.h"
#include "model.h"

#include <stdlib.h>

/** The two sides of the matrix. */
enum {
    FEW = 3,    /**< The short one. */
    MANY = 1025 /**< The long one. */
};

/**
 * MANY options and FEW items if @p is_tall, or else the reverse. The last of the many goes with
 * number 2 of the few, and the others go with numbers 0 and 1 in turn.
 */
static inline Instance lopsided(bool is_tall)
{
    Instance instance = {0};
    for (int item = 0; item < (is_tall ? FEW : MANY); item++)
        instance_add_primary(&instance, "i%d", item);
    for (int option = 0; option < (is_tall ? MANY : FEW); option++) {
        int items[MANY], size = 0;
        for (int item = 0; item < instance.item_count; item++) {
            int of_many = is_tall ? option : item, of_few = is_tall ? item : option;
            if (of_few == (of_many == MANY - 1 ? 2 : of_many % 2))
                items[size++] = item;
        }
        instance_add_option(&instance, items, size);
    }
    return instance;
}

/** Fails unless what @p function gave for @p instance @p is_right. */
static inline void expect_fit(const Instance *instance, const char *function, bool is_right)
{
    EXPECT(is_right,
           "With %d options and %d items, %s is wrong. Check each array's size and each loop's "
           "end: what runs over options needs option_count, and what runs over items needs "
           "item_count. No fixed size will do, and a counter must be an int.",
           instance->option_count, instance->item_count, function);
}

/** Whether @p list is just the options that hold @p item, lowest first. */
static inline bool lists_holders(const Instance *instance, int item, const int *list, int count)
{
    int place = 0;
    for (int option = 0; option < instance->option_count; option++)
        if (holds(instance, option, item) && (place >= count || list[place++] != option))
            return false;
    return place == count;
}

/** Tests model_matrix() and model_row_items(). */
static inline void expect_rows(const Instance *instance)
{
    Incidence matrix = model_matrix(instance);
    expect_fit(instance, "model_matrix",
               matrix.rows == instance->option_count && matrix.columns == instance->item_count);
    for (int row = 0; row < matrix.rows; row++) {
        for (int item = 0; item < matrix.columns; item++)
            expect_fit(instance, "model_matrix",
                       matrix.cells[row * matrix.columns + item] == holds(instance, row, item));
        int items[MANY] = {0};
        Option due = instance_option(instance, row);
        expect_fit(instance, "model_row_items",
                   model_row_items(&matrix, row, items) == due.size &&
                       memcmp(items, due.items, (size_t)due.size * sizeof(int)) == 0);
    }
    free(matrix.cells);
}

/** Tests model_options_with() and model_transpose(). */
static inline void expect_columns(const Instance *instance)
{
    for (int item = 0; item < instance->item_count; item++) {
        int options[MANY] = {0};
        int count = model_options_with(instance, item, options);
        expect_fit(instance, "model_options_with",
                   lists_holders(instance, item, options, count));
    }
    Instance transpose = model_transpose(instance);
    expect_fit(instance, "model_transpose", transpose.option_count == instance->item_count);
    for (int item = 0; item < instance->item_count; item++) {
        Option got = instance_option(&transpose, item);
        expect_fit(instance, "model_transpose",
                   lists_holders(instance, item, got.items, got.size));
    }
    instance_free(&transpose);
}

/** Tests model_edges(). */
static inline void expect_edges(const Instance *instance)
{
    Membership edges[MANY] = {0};
    expect_fit(instance, "model_edges", model_edges(instance, edges) == MANY);
    for (int i = 0; i < MANY; i++)
        expect_fit(instance, "model_edges",
                   edges[i].item == instance->entries[i] && edges[i].option >= 0 &&
                       edges[i].option < instance->option_count &&
                       holds(instance, edges[i].option, edges[i].item));
}

/** Tests model_check_cover() or, if @p is_hit, model_check_hitting_set(). */
static inline void expect_outcome(const Instance *instance, bool is_hit, const int *chosen,
                                  int count, Check due)
{
    Check got = (is_hit ? model_check_hitting_set : model_check_cover)(instance, chosen, count);
    expect_fit(instance, is_hit ? "model_check_hitting_set" : "model_check_cover",
               got.outcome == due.outcome &&
                   (due.outcome == CHECK_EXACT || got.culprit == due.culprit));
}

/** Tests every function on one lopsided() instance. */
static inline void expect_shape(bool is_tall)
{
    Instance instance = lopsided(is_tall);
    expect_rows(&instance);
    expect_columns(&instance);
    expect_edges(&instance);

    int all[MANY];
    for (int i = 0; i < MANY; i++)
        all[i] = i;
    const int *last_three = all + MANY - 3;
    // One check chooses among the many, and the other among the few.
    expect_outcome(&instance, !is_tall, last_three, 3, (Check){CHECK_EXACT, 0});
    expect_outcome(&instance, !is_tall, last_three, 2, (Check){CHECK_UNCOVERED, 2});
    expect_outcome(&instance, !is_tall, all, MANY, (Check){CHECK_OVERLAP, 0});
    expect_outcome(&instance, is_tall, all, 3, (Check){CHECK_EXACT, 0});
    expect_outcome(&instance, is_tall, all, 2, (Check){CHECK_UNCOVERED, MANY - 1});
    instance_free(&instance);
}

/** A test. */
static inline void there_is_room_for_far_more_options_than_items(void)
{
    expect_shape(true);
}

/** A test. */
static inline void there_is_room_for_far_more_items_than_options(void)
{
    expect_shape(false);
}

#endif
