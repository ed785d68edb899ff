// Smaller instances to try on a program that counts wrongly: stock ones first, since a large
// instance seldom keeps a cover when parts are cut away, and then the input less one part.
#include "cover/count/problem.h"

#include "cover/count/recipes.h"
#include "cover/given/dlx_reader.h"
#include "cover/matrix_text.h"
#include "cover/reference.h"

#include <stdlib.h>

enum {
    LARGEST_TO_CUT = 160,
    KEEP_ALL = -1
};

// In order of size.
static const char *const tiny[] = {
    "a\na\n",          "a\na\na\n",         "a b\na\n",
    "a | s\na\n",      "a b\na b\n",        "a b\na\nb\n",
    "a | s\na s\na\n", "a b\na\nb\na b\n",  "a b\na\na\nb\nb\n",
    "a b\na b\na b\n", "a b c\na b\nb c\n", "a b | s\na s\nb s\n",
};
static const char *const small[] = {
    "partitions 3", "dominoes 2 3", "trominoes 2 3", "random 4 0 8 3 3327", "langford 3",
    "partitions 4", "queens 4",     "dominoes 3 4",  "trominoes 3 4"};

// What to leave out of an instance.
typedef struct {
    int item;
    int first_option;
    int end_option;
    int entry;
} Cut;

static int size_of(const Instance *instance)
{
    return instance->item_count + instance->entry_count;
}

// Takes over the instance.
static void offer(List *smaller, Instance instance, int limit)
{
    if (instance.primary_count > 0 && size_of(&instance) < limit &&
        !cover_reference(&instance, REFERENCE_QUICK, NULL, NULL).out_of_steps) {
        char *text = matrix_text(&instance);
        list_add_once(smaller, text);
        free(text);
    }
    instance_free(&instance);
}

static Instance without(const Instance *whole, Cut cut)
{
    Instance part = {0};
    int renumbered[LARGEST_TO_CUT];
    for (int item = 0; item < whole->item_count; item++)
        if (item != cut.item)
            renumbered[item] = item < whole->primary_count
                                   ? instance_add_primary(&part, "%s", whole->names[item])
                                   : instance_add_secondary(&part, "%s", whole->names[item]);
    for (int option = 0; option < whole->option_count; option++) {
        int items[LARGEST_TO_CUT];
        int size = 0;
        bool has_primary = false;
        for (int entry = whole->starts[option]; entry < whole->starts[option + 1]; entry++) {
            int item = whole->entries[entry];
            if (item != cut.item && entry != cut.entry) {
                items[size++] = renumbered[item];
                has_primary |= item < whole->primary_count;
            }
        }
        if (has_primary && (option < cut.first_option || option >= cut.end_option))
            instance_add_option(&part, items, size);
    }
    return part;
}

static void offer_cuts(List *smaller, const Instance *whole)
{
    int limit = size_of(whole);
    for (int run = whole->option_count / 2; run > 1; run /= 2)
        for (int first = 0; first < whole->option_count; first += run)
            offer(smaller, without(whole, (Cut){KEEP_ALL, first, first + run, KEEP_ALL}),
                  limit);
    for (int item = 0; item < whole->item_count; item++)
        offer(smaller, without(whole, (Cut){item, 0, 0, KEEP_ALL}), limit);
    for (int option = 0; option < whole->option_count; option++)
        offer(smaller, without(whole, (Cut){KEEP_ALL, option, option + 1, KEEP_ALL}), limit);
    for (int entry = 0; entry < whole->entry_count; entry++)
        offer(smaller, without(whole, (Cut){KEEP_ALL, 0, 0, entry}), limit);
}

void cover_count_propose(const char *input, List *smaller)
{
    Instance whole;
    InputError error;
    if (!dlx_parse(input, &whole, NULL, &error))
        return;
    for (size_t i = 0; i < COUNT_OF(tiny); i++)
        offer(smaller, matrix_parse(tiny[i]), size_of(&whole));
    for (size_t i = 0; i < COUNT_OF(small); i++) {
        Instance stock;
        cover_recipe_build(small[i], &stock);
        offer(smaller, stock, size_of(&whole));
    }
    if (size_of(&whole) <= LARGEST_TO_CUT)
        offer_cuts(smaller, &whole);
    instance_free(&whole);
}
