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
    // solution: begin
    // stub: // TODO: instance_option(&table->transpose, item) is the item's column.
    // stub: (void)table;
    // stub: (void)item;
    // stub: return 0;
    Option column = instance_option(&table->transpose, item);
    int count = 0;
    for (int i = 0; i < column.size; i++)
        count += table->option_marks[column.items[i]] == TABLE_LIVE;
    return count;
    // solution: end
}

int table_choose_item(const Table *table)
{
    // solution: begin
    // stub: // TODO: return the item to branch on.
    // stub: (void)table;
    // stub: return TABLE_NO_ITEM;
    int best = TABLE_NO_ITEM;
    int fewest = INT_MAX;
    // A forced move adds no branch, so there is no need to look further.
    for (int item = 0; item < table->instance->primary_count && fewest > 1; item++) {
        if (table->item_marks[item] != TABLE_LIVE)
            continue;
        int count = table_live_options(table, item);
        if (count < fewest) {
            best = item;
            fewest = count;
        }
    }
    return best;
    // solution: end
}

// solution: begin
// Gives the mark `to` to the option's items, and to their options that are marked `from`.
static void change_marks(Table *table, int option, int from, int to)
{
    Option row = instance_option(table->instance, option);
    for (int i = 0; i < row.size; i++) {
        table->item_marks[row.items[i]] = to;
        Option column = instance_option(&table->transpose, row.items[i]);
        for (int k = 0; k < column.size; k++) {
            int *mark = &table->option_marks[column.items[k]];
            *mark = *mark == from ? to : *mark;
        }
    }
}

// solution: end
void table_select(Table *table, int option, int level)
{
    // solution: begin
    // stub: // TODO: strike out the option's columns, and the rows that meet them.
    // stub: (void)table;
    // stub: (void)option;
    // stub: (void)level;
    change_marks(table, option, TABLE_LIVE, level);
    // solution: end
}

void table_restore(Table *table, int option, int level)
{
    // solution: begin
    // stub: // TODO: make the table what it was before table_select().
    // stub: (void)table;
    // stub: (void)option;
    // stub: (void)level;
    change_marks(table, option, level, TABLE_LIVE);
    // solution: end
}

// solution: begin
// stub: // TODO: a struct for the state of the search, and a recursive function that searches.
typedef struct {
    Table table;
    CoverVisitor visit;
    void *context;
    int *chosen; // The option selected at each level.
    uint64_t found;
} Search;

// Finds each cover that begins with the `depth` options chosen so far, and leaves the table as
// it was. Returns false when the visitor has had enough.
static bool extend(Search *search, int depth)
{
    Table *table = &search->table;
    int item = table_choose_item(table);
    if (item == TABLE_NO_ITEM) {
        search->found++;
        return search->visit == NULL || search->visit(search->context, search->chosen, depth);
    }
    Option column = instance_option(&table->transpose, item);
    bool go_on = true;
    for (int i = 0; go_on && i < column.size; i++) {
        int option = column.items[i];
        if (table->option_marks[option] != TABLE_LIVE)
            continue;
        search->chosen[depth] = option;
        table_select(table, option, depth + 1);
        go_on = extend(search, depth + 1);
        table_restore(table, option, depth + 1);
    }
    return go_on;
}
// solution: end

uint64_t algorithm_x(const Instance *instance, CoverVisitor visit, void *context)
{
    // solution: begin
    // stub: // TODO: make a table, search it, and free what you allocated.
    // stub: (void)instance;
    // stub: (void)visit;
    // stub: (void)context;
    // stub: return 0;
    Search search = {
        .table = table_new(instance),
        .visit = visit,
        .context = context,
        // Each level covers a primary item, so there are no more levels than those.
        .chosen = cover_alloc(instance->primary_count, sizeof(int)),
    };
    extend(&search, 0);
    free(search.chosen);
    table_free(&search.table);
    return search.found;
    // solution: end
}
