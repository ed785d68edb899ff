// Private variants of the tests of "cover-count".
#include "cover/count/problem.h"

#include "base/text.h"
#include "cover/matrix_text.h"

#include <inttypes.h>
#include <stdlib.h>

static void add_shuffled_options(Instance *varied, const Instance *model, Random *random)
{
    int *order = random_order(random, model->option_count);
    int *items = must_alloc((size_t)model->item_count, sizeof *items);
    int inserted = varied->primary_count - model->primary_count;
    for (int i = 0; i < model->option_count; i++) {
        Option option = instance_option(model, order[i]);
        for (int k = 0; k < option.size; k++)
            items[k] =
                option.items[k] + (option.items[k] < model->primary_count ? 0 : inserted);
        instance_add_option(varied, items, option.size);
    }
    free(order);
    free(items);
}

// Two new items, a gate and a bolt, share one option, and taking it leaves the model. The only
// other way to cover the gate is a wide option that takes all the model's primary items, and
// then any of the bolt's own options will do. So the work is the model's, and the count is not.
Case cover_count_vary(const Case *model, Random *random)
{
    uint64_t count;
    if (cover_count_due(model, &count).verdict != VERDICT_AC)
        fatal("a test of cover-count is illegal, or needs a stored answer");
    Instance original = matrix_parse(model->input);
    Instance varied = {0};
    int gate = original.primary_count;
    for (int item = 0; item < original.item_count + 2; item++)
        (item < gate + 2 ? instance_add_primary : instance_add_secondary)(&varied, "x%d", item);
    add_shuffled_options(&varied, &original, random);

    int *all = must_alloc((size_t)gate + 2, sizeof *all);
    for (int item = 0; item < gate + 2; item++)
        all[item] = item;
    int wide = 1 + random_below(random, 2);
    int bolts = 1 + random_below(random, 60);
    instance_add_option(&varied, all + gate, 2);
    for (int i = 0; i < wide; i++)
        instance_add_option(&varied, all, gate + 1);
    for (int i = 0; i < bolts; i++)
        instance_add_option(&varied, all + gate + 1, 1);

    Case result = {matrix_text(&varied), format("%" PRIu64, count + (uint64_t)wide * bolts),
                   model->best};
    free(all);
    instance_free(&original);
    instance_free(&varied);
    return result;
}
