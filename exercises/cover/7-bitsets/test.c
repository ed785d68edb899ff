// The unit tests of cover/7, in the order to tackle them. The first are in word_tests.h,
// and the last in memo_tests.h.
// In the example, the item named 1 has the number 0, and option A has bit 0.
#include "bitsets.h"
#include "memo_tests.h"
#include "word_tests.h"

#include <inttypes.h>

#define SEARCH search_plainly
#define UNDO_ADVICE                                                                            \
    "Does each depth have a Position of its own, so that every option is taken from the same " \
    "one?"
#define UNVISITED_ADVICE "If you keep a memo, it may answer only when `visit` is null."
#define CLASH_ADVICE                                                                           \
    "Does the loop try only the bits that are both in the item's column and live?"
#include "../given/choice_tests.h"
#include "../given/search_tests.h"

#define EXAMPLE_WITH_SECONDARY "1 2 3 4 | 5 6 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n"

// The table should hold just these options, in this order, in the columns of the open items.
static void check_table(const char *maker, const BitTable *table, const int *options, int count,
                        const Word *open)
{
    bool is_squeezed = count < table->instance->option_count;
    EXPECT(table->words == words_for(count),
           "After %s with %d options, `words` is %d; it should be %d, which is words_for(%d).",
           maker, count, table->words, words_for(count), count);
    for (int bit = 0; bit < count; bit++)
        EXPECT(table->option_at[bit] == options[bit],
               "After %s, option_at[%d] is %d; it should be %d. %s", maker, bit,
               table->option_at[bit], options[bit],
               is_squeezed ? "It is the option's number in the instance: look the old bit up "
                             "in the old table's option_at."
                           : "In a new table, bit o stands for option o.");
    for (int item = 0; item < table->instance->item_count; item++) {
        const Word *got = bit_table_column(table, item);
        Word due[LONG_WORDS] = {0};
        bool has_all = true;
        for (int bit = 0; bit < count; bit++) {
            if (holds(table->instance, options[bit], item)) {
                due[bit / WORD_BITS] |= BIT(bit % WORD_BITS);
                has_all = has_all && has(got, bit);
            }
        }
        const char *advice =
            "For each option, add its bit to the column of each of its items[i].";
        if (is_squeezed)
            advice =
                has_all
                    ? "Is the rest left over? `into` may hold the bits of an earlier "
                      "squeeze, so clear its columns first."
                    : "The columns' places depend on into->words: is that set first? Does each "
                      "live option get its new bit, in the column of each of its items?";
        EXPECT(!has(open, item) || memcmp(got, due, (size_t)table->words * sizeof(Word)) == 0,
               "After %s with %d options, the column of item %d has the bits %s; it should "
               "have %s. %s",
               maker, count, item, members_of(got, table->words).text,
               members_of(due, table->words).text, advice);
    }
}

static void the_table_has_a_column_for_each_item(void)
{
    int in_order[144];
    for (int option = 0; option < 144; option++)
        in_order[option] = option;
    Instance instances[] = {parse(EXAMPLE), queens(12)};
    for (int i = 0; i < 2; i++) {
        BitTable table = bit_table_new(&instances[i]);
        check_table("bit_table_new", &table, in_order, instances[i].option_count,
                    (Word[]){~(Word)0, ~(Word)0});
        bit_table_free(&table);
        instance_free(&instances[i]);
    }
}

// Takes the option at this bit, from a position where all is open and live.
static void check_take(const BitTable *table, int bit, const char *what, const char *advice)
{
    const Instance *instance = table->instance;
    Position from = position_new(instance), to = position_new(instance),
             due = position_new(instance);
    size_t live_size = (size_t)table->words * sizeof(Word);
    size_t open_size = (size_t)words_for(instance->item_count) * sizeof(Word);
    EXPECT(has(from.live, bit), "A new position has nothing live. The ready-made code fills it "
                                "with your bits_fill: is that written?");
    memset(to.live, 0, live_size);
    memset(to.open, 0, open_size);
    bit_table_take(table, from, bit, to);
    EXPECT(memcmp(from.live, due.live, live_size) == 0 &&
               memcmp(from.open, due.open, open_size) == 0,
           "bit_table_take changed `from`. The search needs it again, for the next option.");
    Option option = instance_option(instance, table->option_at[bit]);
    for (int i = 0; i < option.size; i++) {
        due.open[option.items[i] / WORD_BITS] &= ~BIT(option.items[i] % WORD_BITS);
        for (int other = 0; other < instance->option_count; other++)
            if (has(bit_table_column(table, option.items[i]), other))
                due.live[other / WORD_BITS] &= ~BIT(other % WORD_BITS);
    }
    int open_words = words_for(instance->item_count);
    EXPECT(memcmp(to.open, due.open, open_size) == 0,
           "Taking %s left the open items %s; they should be %s, counted from 0. %s", what,
           members_of(to.open, open_words).text, members_of(due.open, open_words).text,
           advice != NULL ? advice
                          : "Does to.open start as from.open, and lose the bit of each of the "
                            "option's items?");
    EXPECT(memcmp(to.live, due.live, live_size) == 0,
           "Taking %s left the live bits %s; they should be %s. %s", what,
           members_of(to.live, table->words).text, members_of(due.live, table->words).text,
           advice != NULL
               ? advice
               : "Does to.live start as from.live just once, and lose each item's column?");
    position_free(&from);
    position_free(&to);
    position_free(&due);
}

static void taking_an_option_strikes_those_that_clash(void)
{
    Instance instance = parse(EXAMPLE);
    BitTable table = bit_table_new(&instance);
    check_take(&table, 1, "B in the lesson's example", NULL);
    check_take(&table, 4, "E in the lesson's example", NULL);
    memset(table.columns, 0, 7 * sizeof(Word));
    for (int bit = 0; bit < 6; bit++) {
        table.option_at[bit] = 5 - bit;
        for (int item = 0; item < 7; item++)
            table.columns[item] |= holds(&instance, 5 - bit, item) ? BIT(bit) : 0;
    }
    check_take(&table, 1, "bit 1 of a table that has the example's options in the order F to A",
               "A bit is not always its option's number. The option is table->option_at[bit].");
    bit_table_free(&table);
    instance_free(&instance);

    instance = queens(12);
    table = bit_table_new(&instance);
    check_take(&table, 133, "option 133 of 12 queens",
               "Here `live` has table->words words, which is 3, and `open` has "
               "words_for(item_count), which is 2.");
    bit_table_free(&table);
    instance_free(&instance);
}

static void check_choice(const char *text, Word live, Word open, const char *left, Choice due,
                         const char *advice)
{
    Instance instance = parse(text);
    BitTable table = bit_table_new(&instance);
    Choice got = bit_table_choose(&table, (Position){&live, &open});
    EXPECT(got.item == due.item && got.count == due.count,
           "In the lesson's example with %s, bit_table_choose gave item %d and count %d; they "
           "should be %d and %d. (Item 0 is the lesson's 1, and %d is BITS_NONE.) %s",
           left, got.item, got.count, due.item, due.count, BITS_NONE,
           got.item == due.item ? "Return the item's number of live options with it." : advice);
    bit_table_free(&table);
    instance_free(&instance);
}

// With the items below `first_open` closed.
static int choice_from(const Instance *instance, int first_open)
{
    BitTable table = bit_table_new(instance);
    Position position = position_new(instance);
    for (int item = 0; item < first_open; item++)
        position.open[item / WORD_BITS] &= ~BIT(item % WORD_BITS);
    int item = bit_table_choose(&table, position).item;
    position_free(&position);
    bit_table_free(&table);
    return item;
}

static int first_choice(const Instance *instance)
{
    return choice_from(instance, 0);
}

static void choose_finds_the_item_with_the_fewest_options(void)
{
    const char *advice = "Pass over the items that are not open, and count only the bits of a "
                         "column that are live.";
    expect_fewest_options("bit_table_choose", first_choice);
    check_choice(EXAMPLE, 0x3f, 0x68, "all options live and items 4, 6 and 7 open",
                 (Choice){5, 2}, advice);
    check_choice(EXAMPLE, 0x38, 0x76, "B taken", (Choice){4, 1}, advice);
    check_choice(EXAMPLE, 0x30, 0x52, "E and F live and items 2, 5 and 7 open", (Choice){4, 0},
                 advice);

    Instance wide =
        with_counts("2222222222222222222222222222222222222222222222222222222222222222"
                    "2435");
    int item = choice_from(&wide, 65);
    EXPECT(item == 66,
           "Of 68 items, only 65, 66 and 67 are open, with 4, 3 and 5 options, and "
           "bit_table_choose gave %d. Both `open` and the columns may be several words long.",
           item);
    instance_free(&wide);
}

static void choose_passes_over_secondary_items(void)
{
    const char *advice =
        "`open` holds secondary items too. Only those below primary_count may be chosen.";
    check_choice(EXAMPLE_WITH_SECONDARY, 0x07, 0x38,
                 "item 4 open, and 5 and 6 open but secondary", (Choice){3, 3}, advice);
    check_choice(EXAMPLE_WITH_SECONDARY, 0x00, 0x70, "only secondary items open",
                 (Choice){BITS_NONE, 0}, advice);
}

// Takes a queen and squeezes, three times, so that a squeezed table is squeezed again.
static void squeezing_renumbers_the_live_options(void)
{
    Instance instance = queens(12);
    BitTable tables[] = {bit_table_new(&instance), bit_table_blank(&instance, 2),
                         bit_table_blank(&instance, 2)};
    Position positions[] = {position_new(&instance), position_new(&instance)};
    const BitTable *table = &tables[0];
    for (int round = 0; round < 3; round++) {
        Position position = positions[1 - round % 2];
        bit_table_take(table, positions[round % 2], 5, position);
        int options[144];
        int count = 0;
        for (int bit = 0; bit < table->words * WORD_BITS; bit++)
            if (has(position.live, bit) && count < 144)
                options[count++] = table->option_at[bit];
        EXPECT(count > 5 && count <= 2 * WORD_BITS,
               "With %d of 12 queens placed, %d squares are live. That cannot be: check "
               "bit_table_take.",
               round + 1, count);
        BitTable *into = &tables[1 + round % 2];
        bit_table_squeeze(table, position, into);
        check_table("bit_table_squeeze", into, options, count, position.open);
        for (int bit = 0; bit < into->words * WORD_BITS; bit++)
            EXPECT(has(position.live, bit) == (bit < count),
                   "After bit_table_squeeze with %d live options, `live` has the bits %s. In "
                   "the new table, the live bits are just the first %d: fill them in, once you "
                   "are done with the old ones.",
                   count, members_of(position.live, into->words).text, count);
        table = into;
    }
    for (int i = 0; i < 3; i++)
        bit_table_free(&tables[i]);
    position_free(&positions[0]);
    position_free(&positions[1]);
    instance_free(&instance);
}

static void the_search_solves_small_instances(void)
{
    the_search_finds_each_cover_once();
    a_dead_end_is_no_cover();
    a_secondary_item_is_used_at_most_once();
    the_search_solves_the_example();
    the_search_stops_when_the_visitor_says_so();
}

// Of 130 options, only the last is in a cover. The others all need the same key.
static void expect_a_far_option(void)
{
    Instance instance = parse("x y | key\n");
    for (int option = 0; option < 129; option++)
        instance_add_option(&instance, (int[]){option % 2, 2}, 2);
    instance_add_option(&instance, (int[]){0, 1}, 2);
    uint64_t got = search_plainly(&instance, NULL, NULL);
    EXPECT(got == 1,
           "The only cover of an instance is its option 129, and bitsets_search gave %" PRIu64
           ". Does the search go through all the words of a column, and does a bit's number "
           "count the words before it?",
           got);
    instance_free(&instance);
}

static const char *count_advice(int n)
{
    if (n * n <= WORD_BITS)
        return " If you keep a memo, does it compare all of `open`, secondary items included, "
               "and start empty for each instance?";
    return " These are the first with more than 64 options. After a squeeze, does all of the "
           "subtree use the new table?";
}

static void every_setting_gives_the_same_count(void)
{
    static const uint64_t known[] = {1, 0, 0, 2, 10, 4, 40, 92, 352};
    static const Settings settings[] = {
        {.threads = 1},
        {.threads = 3},
        {.threads = 1, .portable = true},
        {.threads = 2, .method = METHOD_BITSETS},
        {.threads = 1, .method = METHOD_LINKS},
    };
    for (int n = 1; n <= 9; n++) {
        Instance instance = queens(n);
        for (int i = 0; i < 5; i++) {
            uint64_t got = bitsets_search(&instance, settings[i], NULL, NULL);
            EXPECT(got == known[n - 1],
                   "For %d queens, with threads = %d, portable = %d and method = %d, "
                   "bitsets_search gave %" PRIu64 "; there are %" PRIu64 " covers.%s",
                   n, settings[i].threads, settings[i].portable, (int)settings[i].method, got,
                   known[n - 1],
                   i > 0 ? " With the plain settings it was right." : count_advice(n));
        }
        instance_free(&instance);
    }
    expect_a_far_option();
}

typedef struct {
    const Instance *instance;
    int wanted;
    int seen;
    int false_covers;
} Guest;

static bool receive(void *context, const int *options, int count)
{
    Guest *guest = context;
    bool is_cover = true;
    for (int i = 0; i < count; i++)
        is_cover = is_cover && options[i] >= 0 && options[i] < guest->instance->option_count;
    for (int item = 0; is_cover && item < guest->instance->item_count; item++) {
        int times = 0;
        for (int i = 0; i < count; i++)
            times += holds(guest->instance, options[i], item);
        is_cover = times == 1 || (times == 0 && item >= guest->instance->primary_count);
    }
    guest->false_covers += !is_cover;
    return ++guest->seen < guest->wanted;
}

static void a_visitor_sees_the_covers_and_can_stop_the_search(void)
{
    Instance instance = queens(9);
    for (int wanted = 1000; wanted > 0; wanted /= 10) {
        Guest guest = {.instance = &instance, .wanted = wanted};
        uint64_t got = bitsets_search(&instance, (Settings){.threads = 2}, receive, &guest);
        int due = wanted < 352 ? wanted : 352;
        EXPECT(guest.seen == due && got == (uint64_t)due,
               "9 queens have 352 covers. A visitor that stops at %d was called %d times, and "
               "bitsets_search gave %" PRIu64
               "; both should be %d. A visitor must see each cover until it returns false, "
               "even if you keep a memo.",
               wanted, guest.seen, got, due);
        EXPECT(
            guest.false_covers == 0,
            "For 9 queens, the visitor got %d lists that are not covers. It needs options by "
            "their numbers in the instance, which option_at holds. Might it be given their "
            "bits?",
            guest.false_covers);
    }
    instance_free(&instance);
    expect_visits_where_positions_repeat();
}

const UnitTest unit_tests[] = {
    UNIT_TEST(bits_add_sets_one_bit),
    UNIT_TEST(bits_fill_makes_the_first_numbers),
    UNIT_TEST(bits_next_finds_each_member),
    UNIT_TEST(bits_common_counts_shared_members),
    UNIT_TEST(the_upper_half_of_a_word_works),
    UNIT_TEST(sets_span_several_words),
    UNIT_TEST(bits_fill_can_end_with_a_whole_word),
    UNIT_TEST(the_table_has_a_column_for_each_item),
    UNIT_TEST(taking_an_option_strikes_those_that_clash),
    UNIT_TEST(choose_finds_the_item_with_the_fewest_options),
    UNIT_TEST(choose_passes_over_secondary_items),
    UNIT_TEST(squeezing_renumbers_the_live_options),
    UNIT_TEST(the_search_solves_small_instances),
    UNIT_TEST(every_setting_gives_the_same_count),
    UNIT_TEST(a_visitor_sees_the_covers_and_can_stop_the_search),
    UNIT_TEST(positions_can_differ_past_the_first_64_items),
    UNIT_TEST(a_huge_count_never_wraps),
    {0},
};
