// The reference of cover/7 at its edges: huge counts, deep searches, empty instances, listing.
#include "base/fatal.h"
#include "cover/7-bitsets/bitsets.h"
#include "cover/count/recipes.h"
#include "cover/tests/shuffled.h"
#include "unit_test.h"

#include <inttypes.h>
#include <sys/resource.h>

static Instance build(const char *recipe)
{
    Instance instance;
    EXPECT(cover_recipe_build(recipe, &instance), "%s is refused.", recipe);
    return instance;
}

// Frees the instance.
static void check_count(Instance instance, uint64_t due)
{
    for (int i = 0; i < 4; i++) {
        Settings settings = {i < 2 ? 1 : 4, i % 2 == 1, METHOD_BITSETS};
        uint64_t got = bitsets_search(&instance, settings, NULL, NULL);
        EXPECT(got == due,
               "%d items, %d options, %d threads, portable %d: %" PRIu64 ", not %" PRIu64 ".",
               instance.item_count, instance.option_count, settings.threads, settings.portable,
               got, due);
    }
    instance_free(&instance);
}

// Items that have nothing to do with each other: copies^items covers.
static Instance independent(int items, int copies)
{
    Instance instance = {0};
    for (int item = 0; item < items; item++)
        instance_add_primary(&instance, "i%d", item);
    for (int option = 0; option < items * copies; option++)
        instance_add_option(&instance, (int[]){option % items}, 1);
    return instance;
}

static void counts_are_exact_up_to_64_bits(void)
{
    check_count(independent(63, 2), (uint64_t)1 << 63);
    check_count(independent(21, 3), 10460353203);
    check_count(independent(40, 3), 12157665459056928801U);
    check_count(build("dominoes 2 92"), 12200160415121876738U); // The 93rd Fibonacci number.
}

static void a_larger_count_never_wraps(void)
{
    check_count(independent(64, 2), UINT64_MAX);
    check_count(independent(41, 3), UINT64_MAX);
    check_count(build("dominoes 2 93"), UINT64_MAX);
    check_count(build("dominoes 14 14"), UINT64_MAX);
}

// Without the memo, or with the items left in this order, these would not end in time.
static void repeated_positions_are_counted_once(void)
{
    Instance model = build("dominoes 12 12");
    check_count(cover_shuffled(&model, &(Random){1}), 53060477521960000);
    instance_free(&model);
    check_count(build("dominoes 8 8"), 12988816);
    check_count(build("trominoes 9 9"), 1193600);
}

static void instances_with_nothing_in_them_are_counted(void)
{
    check_count((Instance){0}, 1);
    check_count(independent(3, 0), 0);
    Instance instance = independent(1, 1);
    instance_add_option(&instance, (int[]){instance_add_secondary(&instance, "s")}, 1);
    instance_add_option(&instance, (int[]){0}, 0);
    check_count(instance, 1);
}

// 4000 forced moves come first, so every thread works at the bottom of a long path.
static void threads_survive_a_deep_search(void)
{
    enum {
        FORCED = 4000
    };
    Instance queens = build("queens 11");
    Instance instance = independent(FORCED, 1);
    for (int item = 0; item < queens.item_count; item++)
        (item < queens.primary_count ? instance_add_primary
                                     : instance_add_secondary)(&instance, "q%d", item);
    for (int number = 0; number < queens.option_count; number++) {
        Option option = instance_option(&queens, number);
        int items[4];
        for (int i = 0; i < option.size; i++)
            items[i] = FORCED + option.items[i];
        instance_add_option(&instance, items, option.size);
    }
    instance_free(&queens);
    check_count(instance, 2680);
}

// A table for the chain would take 1.2 GB. Linux reports the peak in kilobytes, macOS in bytes.
static void large_instances_stay_within_memory(void)
{
    check_count(build("chain 100000 1"), 1);
    Instance wide = build("partitions 13");
    Settings crowd = {.threads = BITSETS_MAX_THREADS};
    uint64_t got = bitsets_search(&wide, crowd, NULL, NULL);
    EXPECT(got == 27644437, "13 items have 27644437 partitions, not %" PRIu64 ".", got);
    instance_free(&wide);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    EXPECT(usage.ru_maxrss < 256 * 1024, "The peak was %ld KB.", usage.ru_maxrss);
}

// Adds a number that depends on the set of options, and not on their order.
static bool add_fingerprint(void *context, const int *options, int count)
{
    uint64_t cover = 0;
    for (int i = 0; i < count; i++)
        cover += random_next(&(Random){(uint64_t)options[i]});
    *(uint64_t *)context += random_next(&(Random){cover});
    return true;
}

static void listing_gives_the_covers_that_links_give(void)
{
    static const char *const recipes[] = {"queens 10", "dominoes 6 6", "trominoes 6 9",
                                          "pentominoes 3 20"};
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        Instance instance = build(recipes[i]);
        uint64_t due_print = 0;
        uint64_t due = links_search(&instance, add_fingerprint, &due_print);
        for (int portable = 0; portable < 2; portable++) {
            uint64_t print = 0;
            Settings settings = {4, portable, METHOD_BITSETS};
            uint64_t got = bitsets_search(&instance, settings, add_fingerprint, &print);
            EXPECT(got == due && print == due_print, "%s: the lists differ.", recipes[i]);
        }
        instance_free(&instance);
    }
}

const UnitTest unit_tests[] = {
    UNIT_TEST(counts_are_exact_up_to_64_bits),
    UNIT_TEST(a_larger_count_never_wraps),
    UNIT_TEST(repeated_positions_are_counted_once),
    UNIT_TEST(instances_with_nothing_in_them_are_counted),
    UNIT_TEST(threads_survive_a_deep_search),
    UNIT_TEST(large_instances_stay_within_memory),
    UNIT_TEST(listing_gives_the_covers_that_links_give),
    {0},
};
