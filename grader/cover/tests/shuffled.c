#include "cover/tests/shuffled.h"

#include "base/fatal.h"

#include <stdlib.h>

Instance cover_shuffled(const Instance *model, Random *random)
{
    int primaries = model->primary_count;
    int *primary_order = random_order(random, primaries);
    int *secondary_order = random_order(random, model->item_count - primaries);
    int *option_order = random_order(random, model->option_count);
    int *renamed = must_alloc((size_t)model->item_count + 1, sizeof *renamed);
    int *items = must_alloc((size_t)model->item_count + 1, sizeof *items);

    Instance copy = {0};
    for (int i = 0; i < model->item_count; i++) {
        int item =
            i < primaries ? primary_order[i] : primaries + secondary_order[i - primaries];
        const char *name = model->names[item];
        renamed[item] = i < primaries ? instance_add_primary(&copy, "%s", name)
                                      : instance_add_secondary(&copy, "%s", name);
    }
    for (int i = 0; i < model->option_count; i++) {
        Option option = instance_option(model, option_order[i]);
        for (int k = 0; k < option.size; k++)
            items[k] = renamed[option.items[k]];
        random_shuffle(random, items, option.size);
        instance_add_option(&copy, items, option.size);
    }
    free(primary_order);
    free(secondary_order);
    free(option_order);
    free(renamed);
    free(items);
    return copy;
}
