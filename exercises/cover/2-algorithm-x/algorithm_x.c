// Algorithm X on a shrinking matrix. algorithm_x.h says what each function must do.
#include "algorithm_x.h"

#include <limits.h>
#include <stdlib.h>

Table table_new(const Instance *instance)
{
    return (Table){
        .instance = instance,
        .transpose = model_transpose(instance),
        .option_marks = cover_alloc(instance->option_count, sizeof(int)),
        .item_marks = cover_alloc(instance->item_count, sizeof(int)),
    };
}

void table_free(Table *table)
{
    instance_free(&table->transpose);
    free(table->option_marks);
    free(table->item_marks);
}

int table_live_options(const Table *table, int item)
{
    // TODO: instance_option(&table->transpose, item) is the item's column.
    (void)table;
    (void)item;
    return 0;
}

int table_choose_item(const Table *table)
{
    // TODO: return the item to branch on.
    (void)table;
    return TABLE_NO_ITEM;
}

void table_select(Table *table, int option, int level)
{
    // TODO: strike out the option's columns, and the rows that meet them.
    (void)table;
    (void)option;
    (void)level;
}

void table_restore(Table *table, int option, int level)
{
    // TODO: make the table what it was before table_select().
    (void)table;
    (void)option;
    (void)level;
}

// TODO: a struct for the state of the search, and a recursive function that searches.

uint64_t algorithm_x(const Instance *instance, CoverVisitor visit, void *context)
{
    // TODO: make a table, search it, and free what you allocated.
    (void)instance;
    (void)visit;
    (void)context;
    return 0;
}
