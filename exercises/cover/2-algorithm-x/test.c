// The tests of algorithm_x.c. Those of the whole search are in ../given/search_tests.h.
// In the example, the item named 1 has the number 0.
#include "algorithm_x.h"

#define SEARCH algorithm_x
#define UNDO_ADVICE "Is each selection undone, with the same option and the same level?"
#define CLASH_ADVICE                                                                           \
    "Does the loop skip the options that are not live? And do the levels start at 1, since a " \
    "mark of 0 means live?"
#include "../given/choice_tests.h"
#include "../given/search_tests.h"

enum {
    A,
    B,
    C,
    D
};

// Marks are spelled as one digit each, with a dot for a live row or column.
static void set_marks(int *marks, const char *spelled)
{
    for (int i = 0; spelled[i] != '\0'; i++)
        marks[i] = spelled[i] == '.' ? TABLE_LIVE : spelled[i] - '0';
}

static const char *spell(char *text, const int *marks, int count)
{
    for (int i = 0; i < count; i++)
        text[i] = ".123456789?"[marks[i] >= 0 && marks[i] <= 9 ? marks[i] : 10];
    text[count] = '\0';
    return text;
}

static Table table_of(const Instance *instance, const char *options, const char *items)
{
    Table table = table_new(instance);
    set_marks(table.option_marks, options);
    set_marks(table.item_marks, items);
    return table;
}

// The advice is for wrong rows. Wrong columns have one cause.
static void expect_marks(const Table *table, const char *after, const char *options,
                         const char *items, const char *advice)
{
    char got_options[8];
    char got_items[8];
    spell(got_options, table->option_marks, 6);
    spell(got_items, table->item_marks, 7);
    EXPECT(same(got_options, options) && same(got_items, items),
           "The example's marks after %s (a dot is live):\n"
           "         ABCDEF  1234567\n"
           "  yours  %s  %s\n"
           "  due    %s  %s\n%s",
           after, got_options, got_items, options, items,
           same(got_items, items)
               ? advice
               : "The columns are wrong. In item_marks, change the marks of the option's own "
                 "items, which are its items[i], and no others.");
}

static void only_live_options_are_counted(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "", "");
    int count = table_live_options(&table, 6);
    EXPECT(count == 4,
           "Item 7 is in A, C, E and F, and all are live; table_live_options gave %d.%s", count,
           count == 0 ? " A row is live when its mark equals TABLE_LIVE, which is 0." : "");
    set_marks(table.option_marks, ".1..23");
    count = table_live_options(&table, 6);
    EXPECT(count == 2,
           "With B, E and F struck out, item 7 has the 2 live options A and C; "
           "table_live_options gave %d. Is option_marks read at the option's number, and not "
           "at its place in the column?",
           count);
    table_free(&table);
    instance_free(&instance);
}

static void expect_choice(const char *text, const char *options, const char *items, int due,
                          const char *advice)
{
    Instance instance = parse(text);
    Table table = table_of(&instance, options, items);
    int item = table_choose_item(&table);
    EXPECT_EQUAL("chosen-item", item, due,
                 "With %s, the option marks '%s' and the item marks '%s' (a dot is live), "
                 "table_choose_item gave %d. It should give %d. %s",
                 described(&instance).text, options, items, item, due, advice);
    table_free(&table);
    instance_free(&instance);
}

static int first_choice(const Instance *instance)
{
    Table table = table_new(instance);
    int item = table_choose_item(&table);
    table_free(&table);
    return item;
}

static void the_item_with_fewest_options_is_chosen(void)
{
    expect_fewest_options("table_choose_item", first_choice);
    expect_choice("x y\nx\nx\ny\ny\ny\n", "..11.", "..", 1, "Only live options count.");
}

static void only_live_primary_items_are_chosen(void)
{
    expect_choice("x y\nx\ny\ny\n", "1..", "1.", 1,
                  "An item that is struck out cannot be chosen, but a later one can.");
    expect_choice("x | s\nx s\nx\n", "..", "..", 0,
                  "Only items below primary_count may be chosen.");
    expect_choice("x | s\nx\n", "1", "1.", TABLE_NO_ITEM,
                  "When no primary item is live, the answer is TABLE_NO_ITEM. Is that the best "
                  "so far at the start?");
}

static void selecting_strikes_out_items_and_rivals(void)
{
    const char *advice[] = {
        "The rows are wrong. For each of the option's items, go down that item's column and "
        "mark every live option there.",
        "Here item 7 is secondary. The options that hold it are rivals all the same."};
    const char *texts[] = {EXAMPLE,
                           "1 2 3 4 5 6 | 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n"};
    for (int i = 0; i < 2; i++) {
        Instance instance = parse(texts[i]);
        Table table = table_of(&instance, "", "");
        table_select(&table, A, 1);
        expect_marks(&table, "selecting A at level 1", "111.11", "1..1..1", advice[i]);
        table_free(&table);
        instance_free(&instance);
    }
}

static void selecting_keeps_earlier_marks(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "111...", "1..1...");
    table_select(&table, D, 2);
    char marks[8];
    spell(marks, table.option_marks, 6);
    EXPECT_CHECK(
        "first-mark-kept", !same(marks, "11222."),
        "In the example, selecting B struck out C at level 1. Selecting D then changed "
        "C's mark to 2. A row keeps the first level that struck it.");
    expect_marks(&table, "selecting B at level 1 and D at level 2", "11122.", "1.2122.",
                 "Write the level, and only over a mark that is live. A row keeps the first "
                 "level that struck it.");
    table_free(&table);
    instance_free(&instance);
}

static void restoring_brings_the_matrix_back(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "111.11", "1..1..1");
    table_restore(&table, A, 1);
    expect_marks(
        &table, "selecting A at level 1 and restoring it", "......", ".......",
        "Every row that has this level's mark must come back, not only the option's own.");
    table_free(&table);
    instance_free(&instance);
}

static void restoring_undoes_one_level_only(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "11122.", "1.2122.");
    table_restore(&table, D, 2);
    EXPECT_CHECK(
        "rival-stays-out", table.option_marks[C] != TABLE_LIVE,
        "In the example, B was selected at level 1 and D at level 2. Restoring D made C live "
        "too early: C clashes with B, which is still selected.");
    expect_marks(&table, "selecting B, selecting D and restoring D", "111...", "1..1...",
                 "Just the rows with this level's mark must come back.");
    table_free(&table);
    instance_free(&instance);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(only_live_options_are_counted),
    UNIT_TEST(the_item_with_fewest_options_is_chosen),
    UNIT_TEST(only_live_primary_items_are_chosen),
    UNIT_TEST(selecting_strikes_out_items_and_rivals),
    UNIT_TEST(selecting_keeps_earlier_marks),
    UNIT_TEST(restoring_brings_the_matrix_back),
    UNIT_TEST(restoring_undoes_one_level_only),
    UNIT_TEST(the_search_finds_each_cover_once),
    UNIT_TEST(a_dead_end_is_no_cover),
    UNIT_TEST(the_search_solves_the_example),
    UNIT_TEST(a_secondary_item_is_used_at_most_once),
    UNIT_TEST(the_search_stops_when_the_visitor_says_so),
    {0},
};
