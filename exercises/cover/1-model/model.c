// One problem in several shapes. model.h says what each function must do.
#include "model.h"

#include <stdlib.h>

Incidence model_matrix(const Instance *instance)
{
    Incidence matrix = {.rows = instance->option_count, .columns = instance->item_count};
    matrix.cells = cover_alloc((size_t)matrix.rows * matrix.columns, sizeof(bool));
    // TODO: all cells start false. Set those where the option holds the item.
    return matrix;
}

int model_row_items(const Incidence *matrix, int row, int *items)
{
    // TODO: collect the columns in which this row is true.
    (void)matrix;
    (void)row;
    (void)items;
    return 0;
}

int model_options_with(const Instance *instance, int item, int *options)
{
    // TODO: collect the options that hold the item.
    (void)instance;
    (void)item;
    (void)options;
    return 0;
}

int model_edges(const Instance *instance, Membership *edges)
{
    // TODO: write one edge for each item of each option.
    (void)instance;
    (void)edges;
    return 0;
}

Check model_check_cover(const Instance *instance, const int *options, int count)
{
    // TODO: find the first item that these options cover too often, or too seldom.
    (void)instance;
    (void)options;
    (void)count;
    return (Check){CHECK_UNCOVERED, -1};
}

Instance model_transpose(const Instance *instance)
{
    Instance transpose = {0};
    for (int number = 0; number < instance->option_count; number++) {
        OptionLabel label = instance_option_label(number);
        instance_add_primary(&transpose, "%s", label.text);
    }
    // TODO: add an option for each item of the instance.
    return transpose;
}

Check model_check_hitting_set(const Instance *instance, const int *items, int count)
{
    // TODO: you have already written all that this needs.
    (void)instance;
    (void)items;
    (void)count;
    return (Check){CHECK_UNCOVERED, -1};
}
