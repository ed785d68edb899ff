// Seeded variants of the tests of "cover-count". Renaming and shuffling would leave the count
// to anyone who recognizes the model, so a variant's count has to be searched for anew.
#include "cover/count/problem.h"

#include "base/text.h"
#include "cover/matrix_text.h"
#include "cover/reference.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

enum {
    // An option with so many rivals for each of its items lies in a small part of the search.
    SAFE_TO_DROP = 6,
    SAFE_TO_DOUBLE = 3,
    // A wider option may be in every cover, however many rivals it has.
    WIDEST_CHANGED = 8,
    // The side puzzle has some hundreds of covers.
    SIDE_ITEMS = 8,
    SIDE_OPTIONS = 20,
    SIDE_WIDEST = 3
};

// For each option, how many options its scarcest primary item has; 0 for a wide one. The caller
// frees them.
static int *count_rivals(const Instance *model)
{
    int *degrees = must_alloc((size_t)model->item_count, sizeof *degrees);
    int *rivals = must_alloc((size_t)model->option_count, sizeof *rivals);
    for (int number = 0; number < model->option_count; number++) {
        Option option = instance_option(model, number);
        for (int i = 0; i < option.size; i++)
            degrees[option.items[i]]++;
    }
    for (int number = 0; number < model->option_count; number++) {
        Option option = instance_option(model, number);
        rivals[number] = option.size <= WIDEST_CHANGED ? model->option_count : 0;
        for (int i = 0; i < option.size; i++)
            if (option.items[i] < model->primary_count &&
                degrees[option.items[i]] < rivals[number])
                rivals[number] = degrees[option.items[i]];
    }
    free(degrees);
    return rivals;
}

// How often each option of the model occurs in the variant: 0, 1 or 2 times. Drops and doubles
// balance, so the search stays as large. The caller frees the numbers.
static int *draw_copies(const Instance *model, Random *random)
{
    int *rivals = count_rivals(model), *order = random_order(random, model->option_count);
    int *copies = must_alloc((size_t)model->option_count, sizeof *copies);
    // With as many changes as an option has rivals, an average cover meets about one.
    long long sum = 0, changeable = 0;
    for (int number = 0; number < model->option_count; number++) {
        changeable += rivals[number] >= SAFE_TO_DOUBLE;
        sum += rivals[number] >= SAFE_TO_DOUBLE ? rivals[number] : 0;
    }
    long long changes = changeable > 0 ? sum / changeable : 0;
    for (int i = 0, made = 0; i < model->option_count; i++) {
        int number = order[i];
        bool drops = made % 2 == 1;
        copies[number] = 1;
        if (made < changes && rivals[number] >= (drops ? SAFE_TO_DROP : SAFE_TO_DOUBLE)) {
            copies[number] = drops ? 0 : 2;
            made++;
        }
    }
    free(order);
    free(rivals);
    return copies;
}

// The model's secondary items have moved up, to make room for new primary ones.
static void add_model_options(Instance *varied, const Instance *model, Random *random)
{
    int *copies = draw_copies(model, random);
    int *order = random_order(random, 2 * model->option_count);
    int *items = must_alloc((size_t)model->item_count, sizeof *items);
    int inserted = varied->primary_count - model->primary_count;
    for (int i = 0; i < 2 * model->option_count; i++) {
        if (order[i] % 2 >= copies[order[i] / 2])
            continue;
        Option option = instance_option(model, order[i] / 2);
        for (int k = 0; k < option.size; k++)
            items[k] =
                option.items[k] + (option.items[k] < model->primary_count ? 0 : inserted);
        instance_add_option(varied, items, option.size);
    }
    free(items);
    free(order);
    free(copies);
}

// The gate is an item with two options. One takes all the items after it and leaves the model;
// the other takes the model's, and leaves a small random puzzle. The two counts add up, so even
// a model whose count is 0 whatever is done to it gets a new one.
static void add_side_puzzle(Instance *varied, int gate, Random *random)
{
    int *all = must_alloc((size_t)varied->primary_count, sizeof *all);
    for (int item = 0; item < varied->primary_count; item++)
        all[item] = item;
    instance_add_option(varied, all + gate, 1 + SIDE_ITEMS);
    instance_add_option(varied, all, gate + 1);
    int *side = all + gate + 1;
    for (int i = 0; i < SIDE_ITEMS; i++)
        instance_add_option(varied, side + i, 1);
    for (int i = 0; i < SIDE_OPTIONS; i++) {
        random_shuffle(random, side, SIDE_ITEMS);
        instance_add_option(varied, side, 1 + random_below(random, SIDE_WIDEST));
    }
    free(all);
}

Case cover_count_vary(const Case *model, Random *random)
{
    Instance original = matrix_parse(model->input), varied = {0};
    int gate = original.primary_count, added = 1 + SIDE_ITEMS;
    for (int item = 0; item < original.item_count + added; item++)
        (item < gate + added ? instance_add_primary : instance_add_secondary)(&varied, "x%d",
                                                                              item);
    add_model_options(&varied, &original, random);
    add_side_puzzle(&varied, gate, random);

    Case result = {.input = matrix_text(&varied), .best = model->best};
    if (model->answer == NULL) {
        ReferenceCount found = cover_reference(&varied, LONG_MAX, NULL, NULL);
        result.answer = format("%" PRIu64, found.count);
    }
    instance_free(&original);
    instance_free(&varied);
    return result;
}
