// One problem in several shapes. model.h says what each function must do.
#include "model.h"

#include <stdlib.h>

Incidence model_matrix(const Instance *instance)
{
    Incidence matrix = {.rows = instance->option_count, .columns = instance->item_count};
    matrix.cells = cover_alloc((size_t)matrix.rows * matrix.columns, sizeof(bool));
    // solution: begin
    // stub: // TODO: all cells start false. Set those where the option holds the item.
    for (int row = 0; row < matrix.rows; row++) {
        Option option = instance_option(instance, row);
        for (int i = 0; i < option.size; i++)
            matrix.cells[row * matrix.columns + option.items[i]] = true;
    }
    // solution: end
    return matrix;
}

int model_row_items(const Incidence *matrix, int row, int *items)
{
    // solution: begin
    // stub: // TODO: collect the columns in which this row is true.
    // stub: (void)matrix;
    // stub: (void)row;
    // stub: (void)items;
    // stub: return 0;
    int count = 0;
    for (int column = 0; column < matrix->columns; column++)
        if (matrix->cells[row * matrix->columns + column])
            items[count++] = column;
    return count;
    // solution: end
}

int model_options_with(const Instance *instance, int item, int *options)
{
    // solution: begin
    // stub: // TODO: collect the options that hold the item.
    // stub: (void)instance;
    // stub: (void)item;
    // stub: (void)options;
    // stub: return 0;
    int count = 0;
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        for (int i = 0; i < option.size; i++)
            if (option.items[i] == item)
                options[count++] = number;
    }
    return count;
    // solution: end
}

int model_edges(const Instance *instance, Membership *edges)
{
    // solution: begin
    // stub: // TODO: write one edge for each item of each option.
    // stub: (void)instance;
    // stub: (void)edges;
    // stub: return 0;
    int count = 0;
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        for (int i = 0; i < option.size; i++)
            edges[count++] = (Membership){.option = number, .item = option.items[i]};
    }
    return count;
    // solution: end
}

Check model_check_cover(const Instance *instance, const int *options, int count)
{
    // solution: begin
    // stub: // TODO: find the first item that these options cover too often, or too seldom.
    // stub: (void)instance;
    // stub: (void)options;
    // stub: (void)count;
    // stub: return (Check){CHECK_UNCOVERED, -1};
    int *times = cover_alloc(instance->item_count, sizeof *times);
    for (int k = 0; k < count; k++) {
        Option option = instance_option(instance, options[k]);
        for (int i = 0; i < option.size; i++)
            times[option.items[i]]++;
    }
    Check check = {.outcome = CHECK_EXACT};
    for (int item = 0; item < instance->item_count && check.outcome == CHECK_EXACT; item++) {
        if (times[item] > 1)
            check = (Check){CHECK_OVERLAP, item};
        else if (times[item] == 0 && item < instance->primary_count)
            check = (Check){CHECK_UNCOVERED, item};
    }
    free(times);
    return check;
    // solution: end
}

Instance model_transpose(const Instance *instance)
{
    Instance transpose = {0};
    for (int number = 0; number < instance->option_count; number++) {
        OptionLabel label = instance_option_label(number);
        instance_add_primary(&transpose, "%s", label.text);
    }
    // solution: begin
    // stub: // TODO: add an option for each item of the instance.

    // Calling model_options_with() for each item is right too, but reads all options each time.
    // This sorts the ones by column instead: count them, give each column a stretch of one
    // array, and deal them out.
    int *next = cover_alloc(instance->item_count + 1, sizeof *next);
    int *holders = cover_alloc(instance->entry_count, sizeof *holders);
    for (int entry = 0; entry < instance->entry_count; entry++)
        next[instance->entries[entry] + 1]++;
    for (int item = 0; item < instance->item_count; item++)
        next[item + 1] += next[item];
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        for (int i = 0; i < option.size; i++)
            holders[next[option.items[i]]++] = number;
    }
    for (int item = 0, start = 0; item < instance->item_count; start = next[item++])
        instance_add_option(&transpose, holders + start, next[item] - start);
    free(next);
    free(holders);
    // solution: end
    return transpose;
}

Check model_check_hitting_set(const Instance *instance, const int *items, int count)
{
    // solution: begin
    // stub: // TODO: you have already written all that this needs.
    // stub: (void)instance;
    // stub: (void)items;
    // stub: (void)count;
    // stub: return (Check){CHECK_UNCOVERED, -1};
    Instance transpose = model_transpose(instance);
    Check check = model_check_cover(&transpose, items, count);
    instance_free(&transpose);
    return check;
    // solution: end
}
