// The unit tests of cover/7, in the order to tackle them.
#include "bitsets.h"
#include "unit_test.h"

#include <inttypes.h>
#include <string.h>

#define BIT(number) ((Word)1 << (number))

enum {
    LOW_BITS = 31, // What an int can hold without its sign.
    LONG_WORDS = 4
};

static void check_add(int member)
{
    Word set[1] = {BIT(0)};
    bits_add(set, member);
    bits_add(set, member);
    Word due = BIT(0) | BIT(member);
    EXPECT(set[0] == due,
           "bits_add() of %d, twice, to the word 0x1 made 0x%" PRIx64
           "; it should be 0x%" PRIx64 ".",
           member, set[0], due);
}

static void check_fill(int members)
{
    const Word litter = 0xa5a5a5a5a5a5a5a5;
    Word set[LONG_WORDS] = {litter, litter, litter, litter};
    bits_fill(set, members);
    for (int word = 0; word < LONG_WORDS; word++) {
        int left = members - word * WORD_BITS;
        Word due = left <= 0 ? litter : left >= WORD_BITS ? ~(Word)0 : BIT(left) - 1;
        EXPECT(set[word] == due,
               "After bits_fill() of %d members, word %d is 0x%" PRIx64
               "; it should be 0x%" PRIx64 "%s.",
               members, word, set[word], due, left <= 0 ? ", as it was before" : "");
    }
}

static void check_next(int first, int second, int words)
{
    Word set[LONG_WORDS] = {0};
    set[first / WORD_BITS] |= BIT(first % WORD_BITS);
    set[second / WORD_BITS] |= BIT(second % WORD_BITS);
    int last = words > 1 ? words * WORD_BITS : second + 1;
    for (int from = 0; from <= last; from++) {
        int due = from <= first ? first : from <= second ? second : BITS_NONE;
        int got = bits_next(set, words, from);
        EXPECT(got == due,
               "bits_next() of the set {%d, %d}, from %d, gave %d; it should be %d.", first,
               second, from, got, due);
    }
}

static void check_common(Word a, Word b, int due)
{
    int got = bits_common(&a, &b, 1);
    EXPECT(got == due,
           "bits_common() of the words 0x%" PRIx64 " and 0x%" PRIx64
           " gave %d; they share %d bits.",
           a, b, got, due);
}

static void bits_add_sets_one_bit(void)
{
    for (int member = 1; member < LOW_BITS; member++)
        check_add(member);
}

static void bits_fill_makes_the_first_numbers(void)
{
    for (int members = 1; members < LOW_BITS; members++)
        check_fill(members);
}

static void bits_next_finds_each_member(void)
{
    check_next(2, 5, 1);
    check_next(0, 29, 1);
}

static void bits_common_counts_shared_members(void)
{
    check_common(0xf, 0x6, 2);
    check_common(0xf0, 0x0f, 0);
    check_common(0x7fffffff, 0x55555555, 16);
}

static void the_upper_half_of_a_word_works(void)
{
    for (int member = LOW_BITS; member < WORD_BITS - 1; member++) {
        check_add(member);
        check_fill(member);
        check_next(3, member, 1);
        check_common(BIT(member) | 1, BIT(member) | 3, 2);
    }
}

static void bits_fill_can_end_with_a_whole_word(void)
{
    check_fill(WORD_BITS);
    check_fill(2 * WORD_BITS);
    check_fill(0);
}

static void sets_span_several_words(void)
{
    Word set[LONG_WORDS] = {0};
    bits_add(set, 63);
    bits_add(set, 130);
    EXPECT(set[0] == BIT(63) && set[1] == 0 && set[2] == BIT(2),
           "Members 63 and 130 should be bit 63 of word 0 and bit 2 of word 2. bits_add() made "
           "the words 0x%" PRIx64 ", 0x%" PRIx64 " and 0x%" PRIx64 ".",
           set[0], set[1], set[2]);
    int got = bits_common(set, set, LONG_WORDS);
    EXPECT(got == 2, "bits_common() of {63, 130} with itself gave %d; it should be 2.", got);
    check_fill(65);
    check_fill(191);
    check_next(63, 64, 2);
    check_next(40, 130, LONG_WORDS);
    check_next(70, 255, LONG_WORDS);
}

// The lesson's example, with its items 1 to 7 as 0 to 6, and its options A to F as 0 to 5.
static Instance example(int primary_count)
{
    static const char *const options[] = {"036", "03", "346", "245", "1256", "16"};
    Instance instance = {0};
    for (int item = 0; item < 7; item++)
        (item < primary_count ? instance_add_primary : instance_add_secondary)(&instance, "%d",
                                                                               item + 1);
    for (int option = 0; option < 6; option++) {
        int items[4];
        int size = (int)strlen(options[option]);
        for (int i = 0; i < size; i++)
            items[i] = options[option][i] - '0';
        instance_add_option(&instance, items, size);
    }
    return instance;
}

// Option n * row + column puts a queen there. The diagonals are secondary items.
static Instance queens(int n)
{
    Instance instance = {0};
    for (int item = 0; item < 6 * n; item++)
        (item < 2 * n ? instance_add_primary : instance_add_secondary)(&instance, "i%d", item);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            instance_add_option(
                &instance, (int[]){row, n + column, 2 * n + row + column, 5 * n + row - column},
                4);
    return instance;
}

static bool has(const Word *set, int member)
{
    return (set[member / WORD_BITS] & BIT(member % WORD_BITS)) != 0;
}

static bool holds(const Instance *instance, int number, int item)
{
    Option option = instance_option(instance, number);
    for (int i = 0; i < option.size; i++)
        if (option.items[i] == item)
            return true;
    return false;
}

// The table should hold just these options, in this order, in the columns of the open items.
static void check_table(const char *maker, const BitTable *table, const int *options, int count,
                        const Word *open)
{
    EXPECT(table->words == words_for(count),
           "After %s with %d options, `words` is %d; it should be %d.", maker, count,
           table->words, words_for(count));
    for (int bit = 0; bit < table->words * WORD_BITS; bit++) {
        EXPECT(bit >= count || table->option_at[bit] == options[bit],
               "After %s, option_at[%d] is %d; it should be %d.", maker, bit,
               table->option_at[bit], options[bit]);
        for (int item = 0; item < table->instance->item_count; item++) {
            bool due = bit < count && holds(table->instance, options[bit], item);
            EXPECT(!has(open, item) || has(bit_table_column(table, item), bit) == due,
                   "After %s with %d options, bit %d in the column of item %d should be %d, "
                   "and is not.%s",
                   maker, count, bit, item, due,
                   !due && table->words < words_for(table->instance->option_count)
                       ? " Is it left over? `into` may hold the bits of an earlier squeeze."
                       : "");
        }
    }
}

static void the_table_has_a_column_for_each_item(void)
{
    int in_order[144];
    for (int option = 0; option < 144; option++)
        in_order[option] = option;
    Instance instances[] = {example(7), queens(12)};
    for (int i = 0; i < 2; i++) {
        BitTable table = bit_table_new(&instances[i]);
        check_table("bit_table_new()", &table, in_order, instances[i].option_count,
                    (Word[]){~(Word)0, ~(Word)0});
        bit_table_free(&table);
        instance_free(&instances[i]);
    }
}

static void taking_an_option_strikes_those_that_clash(void)
{
    Instance instance = example(7);
    BitTable table = bit_table_new(&instance);
    Word before[] = {0x3f, 0x7f};
    Word after[] = {0x15, 0x15};
    bit_table_take(&table, (Position){before, before + 1}, 1, (Position){after, after + 1});
    EXPECT(after[0] == 0x38,
           "Taking B in the lesson's example left the live options 0x%" PRIx64
           "; they should be D, E and F: 0x38.",
           after[0]);
    EXPECT(after[1] == 0x76,
           "Taking B in the lesson's example left the open items 0x%" PRIx64
           "; they should be all but 1 and 4: 0x76.",
           after[1]);
    EXPECT(before[0] == 0x3f && before[1] == 0x7f,
           "bit_table_take() changed `from`. The search needs it again, for the next option.");
    bit_table_free(&table);
    instance_free(&instance);
}

static void check_choice(int primary_count, Word live, Word open, const char *left, Choice due)
{
    Instance instance = example(primary_count);
    BitTable table = bit_table_new(&instance);
    Choice got = bit_table_choose(&table, (Position){&live, &open});
    EXPECT(
        got.item == due.item && got.count == due.count,
        "In the lesson's example with %s, bit_table_choose() gave item %d and count %d; they "
        "should "
        "be %d and %d. (Item 0 is the lesson's 1, and %d is BITS_NONE.)",
        left, got.item, got.count, due.item, due.count, BITS_NONE);
    bit_table_free(&table);
    instance_free(&instance);
}

static void choose_finds_the_item_with_the_fewest_options(void)
{
    check_choice(7, 0x3f, 0x68, "all options live and items 4, 6 and 7 open", (Choice){5, 2});
    check_choice(7, 0x38, 0x76, "B taken", (Choice){4, 1});
    check_choice(7, 0x30, 0x52, "E and F live and items 2, 5 and 7 open", (Choice){4, 0});
}

static void choose_passes_over_secondary_items(void)
{
    check_choice(4, 0x07, 0x38, "item 4 open, and 5 and 6 open but secondary", (Choice){3, 3});
    check_choice(4, 0x00, 0x70, "only secondary items open", (Choice){BITS_NONE, 0});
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
               "bit_table_take().",
               round + 1, count);
        BitTable *into = &tables[1 + round % 2];
        bit_table_squeeze(table, position, into);
        check_table("bit_table_squeeze()", into, options, count, position.open);
        for (int bit = 0; bit < into->words * WORD_BITS; bit++)
            EXPECT(has(position.live, bit) == (bit < count),
                   "After bit_table_squeeze() with %d live options, bit %d of `live` should be "
                   "%d, "
                   "and is not.",
                   count, bit, bit < count);
        table = into;
    }
    for (int i = 0; i < 3; i++)
        bit_table_free(&tables[i]);
    position_free(&positions[0]);
    position_free(&positions[1]);
    instance_free(&instance);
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
                   "bitsets_search() gave %" PRIu64 "; there are %" PRIu64 " covers.",
                   n, settings[i].threads, settings[i].portable, (int)settings[i].method, got,
                   known[n - 1]);
        }
        instance_free(&instance);
    }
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
    for (int item = 0; item < guest->instance->item_count; item++) {
        int times = 0;
        for (int i = 0; i < count; i++)
            times += holds(guest->instance, options[i], item);
        is_cover &= times == 1 || (times == 0 && item >= guest->instance->primary_count);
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
               "bitsets_search() gave %" PRIu64 "; both should be %d.",
               wanted, guest.seen, got, due);
        EXPECT(guest.false_covers == 0,
               "For 9 queens, the visitor got %d lists that are not covers. "
               "It needs options by their numbers in the instance, not by their bits.",
               guest.false_covers);
    }
    instance_free(&instance);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(bits_add_sets_one_bit),
    UNIT_TEST(bits_fill_makes_the_first_numbers),
    UNIT_TEST(bits_next_finds_each_member),
    UNIT_TEST(bits_common_counts_shared_members),
    UNIT_TEST(the_upper_half_of_a_word_works),
    UNIT_TEST(bits_fill_can_end_with_a_whole_word),
    UNIT_TEST(sets_span_several_words),
    UNIT_TEST(the_table_has_a_column_for_each_item),
    UNIT_TEST(taking_an_option_strikes_those_that_clash),
    UNIT_TEST(choose_finds_the_item_with_the_fewest_options),
    UNIT_TEST(choose_passes_over_secondary_items),
    UNIT_TEST(squeezing_renumbers_the_live_options),
    UNIT_TEST(every_setting_gives_the_same_count),
    UNIT_TEST(a_visitor_sees_the_covers_and_can_stop_the_search),
    {0},
};
