#include "cover/tests/shuffled.h"

#include "base/fatal.h"

#include <stdlib.h>

static int *numbers_below(int count)
{
    int *numbers = must_alloc((size_t)count + 1, sizeof *numbers);
    for (int i = 0; i < count; i++)
        numbers[i] = i;
    return numbers;
}

Instance cover_shuffled(const Instance *model, Random *random)
{
    int primaries = model->primary_count;
    int *item_order = numbers_below(model->item_count);
    int *option_order = numbers_below(model->option_count);
    int *renamed = numbers_below(model->item_count);
    int *items = numbers_below(model->item_count);
    random_shuffle(random, item_order, primaries);
    random_shuffle(random, item_order + primaries, model->item_count - primaries);
    random_shuffle(random, option_order, model->option_count);

    Instance copy = {0};
    for (int i = 0; i < model->item_count; i++) {
        const char *name = model->names[item_order[i]];
        renamed[item_order[i]] = i < primaries ? instance_add_primary(&copy, "%s", name)
                                               : instance_add_secondary(&copy, "%s", name);
    }
    for (int i = 0; i < model->option_count; i++) {
        Option option = instance_option(model, option_order[i]);
        for (int k = 0; k < option.size; k++)
            items[k] = renamed[option.items[k]];
        random_shuffle(random, items, option.size);
        instance_add_option(&copy, items, option.size);
    }
    free(item_order);
    free(option_order);
    free(renamed);
    free(items);
    return copy;
}
