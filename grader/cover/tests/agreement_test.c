// Brute force, Algorithm X, links and bitsets give the same counts on seeded random instances.
#include "base/fatal.h"
#include "cover/2-algorithm-x/algorithm_x.h"
#include "cover/7-bitsets/bitsets.h"
#include "cover/count/recipes.h"
#include "cover/tests/shuffled.h"
#include "unit_test.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_ITEMS = 400,
    MOST_SECONDARIES = 2 // In one option.
};

typedef struct {
    int primaries;
    int secondaries;
    int options;
    int parts; // About how many options a cover has.
} Shape;

static bool fits(Option option, const bool *used)
{
    for (int i = 0; i < option.size; i++)
        if (used[option.items[i]])
            return false;
    return true;
}

// Tries every set of options, from `first` on, in which no two overlap.
static uint64_t brute_force(const Instance *instance, int first, bool *used, int uncovered)
{
    if (uncovered == 0)
        return 1;
    uint64_t count = 0;
    for (int number = first; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        if (!fits(option, used))
            continue;
        int primaries = 0;
        for (int i = 0; i < option.size; i++) {
            used[option.items[i]] = true;
            primaries += option.items[i] < instance->primary_count;
        }
        if (primaries > 0)
            count += brute_force(instance, number + 1, used, uncovered - primaries);
        for (int i = 0; i < option.size; i++)
            used[option.items[i]] = false;
    }
    return count;
}

static void add_run(Instance *instance, Random *random, int start, int end)
{
    int items[MOST_ITEMS];
    int size = 0;
    for (int item = start; item < end; item++)
        items[size++] = item;
    int secondaries = instance->item_count - instance->primary_count;
    int wanted = secondaries > 0 ? random_below(random, MOST_SECONDARIES + 1) : 0;
    int first = wanted > 0 ? random_below(random, secondaries) : 0;
    for (int i = 0; i < wanted && i < secondaries; i++)
        items[size++] = instance->primary_count + (first + i) % secondaries;
    instance_add_option(instance, items, size);
}

// Options drawn blindly from many items never fit together. These are runs of items, mostly
// between a few fixed cuts, so covers abound. The shuffle then hides the runs.
static Instance random_runs(Shape shape, Random *random)
{
    Instance runs = {0};
    for (int item = 0; item < shape.primaries + shape.secondaries; item++)
        (item < shape.primaries ? instance_add_primary : instance_add_secondary)(&runs, "i%d",
                                                                                 item);
    int cuts = 2 * shape.parts < shape.primaries ? 2 * shape.parts : shape.primaries;
    while (runs.option_count < shape.options) {
        int from = random_below(random, cuts + 2) - 2;
        int to = from + 2 + random_below(random, 3);
        int start = (from < 0 ? 0 : from) * shape.primaries / cuts;
        int end = (to > cuts ? cuts : to) * shape.primaries / cuts;
        start += random_below(random, 4) == 0;
        if (start < end || shape.primaries == 1)
            add_run(&runs, random, start < end ? start : 0, start < end ? end : 1);
    }
    Instance instance = cover_shuffled(&runs, random);
    instance_free(&runs);
    return instance;
}

static void expect_count(const char *solver, uint64_t got, uint64_t due, const char *name)
{
    EXPECT(got == due, "%s: %s counted %" PRIu64 ", not %" PRIu64 ".", name, solver, got, due);
}

static void check_bitsets(const Instance *instance, uint64_t due, const char *name)
{
    static const int thread_counts[] = {1, 2, 5};
    for (size_t i = 0; i < 2 * COUNT_OF(thread_counts); i++) {
        Settings settings = {thread_counts[i / 2], i % 2 == 1, METHOD_BITSETS};
        char solver[64];
        snprintf(solver, sizeof solver, "%s bitsets on %d threads",
                 settings.portable ? "portable" : "tuned", settings.threads);
        expect_count(solver, bitsets_search(instance, settings, NULL, NULL), due, name);
    }
}

// Returns whether the instance has a cover.
static bool check_all(const Instance *instance, const char *name)
{
    bool used[MOST_ITEMS] = {false};
    uint64_t due = brute_force(instance, 0, used, instance->primary_count);
    expect_count("Algorithm X", algorithm_x(instance, NULL, NULL), due, name);
    expect_count("links", links_search(instance, NULL, NULL), due, name);
    check_bitsets(instance, due, name);
    return due > 0;
}

static bool check_shape(Shape shape, uint64_t seed)
{
    char name[96];
    snprintf(name, sizeof name, "%d + %d items, %d options, seed %" PRIu64, shape.primaries,
             shape.secondaries, shape.options, seed);
    Instance instance = random_runs(shape, &(Random){seed});
    bool has_cover = check_all(&instance, name);
    instance_free(&instance);
    return has_cover;
}

static void all_agree_on_small_instances(void)
{
    int with_covers = 0;
    for (int seed = 1; seed <= 400; seed++) {
        char recipe[64];
        snprintf(recipe, sizeof recipe, "random %d %d %d 4 %d", 1 + seed % 11, seed % 4,
                 seed % 29, seed);
        Instance instance;
        EXPECT(cover_recipe_build(recipe, &instance), "%s is refused.", recipe);
        with_covers += check_all(&instance, recipe);
        instance_free(&instance);
    }
    EXPECT(with_covers > 100 && with_covers < 350, "%d of 400 have a cover.", with_covers);
}

static void all_agree_where_items_cross_a_word(void)
{
    static const int primaries[] = {63, 64, 65, 127, 128, 129, 200};
    static const int secondaries[] = {0, 1, 63, 64, 65};
    int with_covers = 0;
    for (size_t p = 0; p < COUNT_OF(primaries); p++)
        for (size_t s = 0; s < COUNT_OF(secondaries); s++)
            for (int options = 40; options <= 80; options += 40)
                with_covers +=
                    check_shape((Shape){primaries[p], secondaries[s], options, 5}, 100 * p + s);
    EXPECT(with_covers > 45, "Only %d of 70 have a cover.", with_covers);
}

// The tuned path has a loop of its own for each length up to 8 words.
static void all_agree_where_options_cross_a_word(void)
{
    for (int words = 1; words <= 10; words++) {
        for (int extra = -1; extra <= 1; extra++) {
            Shape shape = {9 + words, 3 * (extra + 1), words * WORD_BITS + extra,
                           words < 3 ? 4 : 2};
            EXPECT(check_shape(shape, (uint64_t)shape.options), "%d options have no cover.",
                   shape.options);
        }
    }
}

// These are long enough for threads to start, and too long for brute force.
static void links_and_bitsets_agree_on_long_searches(void)
{
    static const char *const recipes[] = {
        "random 26 0 150 6 1", "random 18 12 128 6 2",
        "random 14 60 65 4 3", "random 30 4 260 12 4",
        "queens 11",           "langford 11",
        "trominoes 6 10",      "pentominoes 3 20",
        "sudoku 3 57 1",
    };
    Random random = {7};
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        Instance model;
        EXPECT(cover_recipe_build(recipes[i], &model), "%s is refused.", recipes[i]);
        Instance instance = cover_shuffled(&model, &random);
        uint64_t due = links_search(&model, NULL, NULL);
        EXPECT(due > 0, "%s has no cover.", recipes[i]);
        check_bitsets(&instance, due, recipes[i]);
        instance_free(&instance);
        instance_free(&model);
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(all_agree_on_small_instances),
    UNIT_TEST(all_agree_where_items_cross_a_word),
    SLOW_TEST(all_agree_where_options_cross_a_word),
    SLOW_TEST(links_and_bitsets_agree_on_long_searches),
    {0},
};
