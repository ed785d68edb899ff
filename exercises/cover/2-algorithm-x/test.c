// The tests of algorithm_x.c. Those of the whole search are in ../given/search_tests.h.
// In the example, the item named 1 has the number 0.
#include "algorithm_x.h"

#define SEARCH algorithm_x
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

static void expect_marks(const Table *table, const char *after, const char *options,
                         const char *items)
{
    char got_options[8];
    char got_items[8];
    spell(got_options, table->option_marks, 6);
    spell(got_items, table->item_marks, 7);
    EXPECT(strcmp(got_options, options) == 0 && strcmp(got_items, items) == 0,
           "The example's marks after %s (a dot is live):\n"
           "         ABCDEF  1234567\n"
           "  yours  %s  %s\n"
           "  due    %s  %s",
           after, got_options, got_items, options, items);
}

static void only_live_options_are_counted(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "", "");
    int count = table_live_options(&table, 6);
    EXPECT(count == 4, "Item 7 is in A, C, E and F; table_live_options gave %d.", count);
    set_marks(table.option_marks, "1.2...");
    count = table_live_options(&table, 6);
    EXPECT(count == 2, "With A and C struck out, item 7 has 2 live options, not %d.", count);
    table_free(&table);
    instance_free(&instance);
}

static void expect_choice(const char *text, const char *options, const char *items, int due)
{
    Instance instance = parse(text);
    Table table = table_of(&instance, options, items);
    int item = table_choose_item(&table);
    EXPECT(item == due,
           "For the instance\n%swith the option marks '%s' and the item marks '%s' (a dot is "
           "live), table_choose_item gave %d. It should give %d.",
           text, options, items, item, due);
    table_free(&table);
    instance_free(&instance);
}

static void the_item_with_fewest_options_is_chosen(void)
{
    expect_choice("x y z\nx y z\nx y z\nx z\n", "...", "...", 1);
    expect_choice("x y z\nx y\nx y\n", "..", "...", 2);
    expect_choice("x y\nx\nx\ny\ny\ny\n", "..11.", "..", 1);
}

static void only_live_primary_items_are_chosen(void)
{
    expect_choice("x y\nx\ny\ny\n", "1..", "1.", 1);
    expect_choice("x | s\nx s\nx\n", "..", "..", 0);
    expect_choice("x | s\nx\n", "1", "1.", TABLE_NO_ITEM);
}

static void selecting_strikes_out_items_and_rivals(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "", "");
    table_select(&table, A, 1);
    expect_marks(&table, "selecting A at level 1", "111.11", "1..1..1");
    table_free(&table);
    instance_free(&instance);
}

static void selecting_keeps_earlier_marks(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "111...", "1..1...");
    table_select(&table, D, 2);
    expect_marks(&table, "selecting B at level 1 and D at level 2", "11122.", "1.2122.");
    table_free(&table);
    instance_free(&instance);
}

static void restoring_brings_the_matrix_back(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "111.11", "1..1..1");
    table_restore(&table, A, 1);
    expect_marks(&table, "selecting A at level 1 and restoring it", "......", ".......");
    table_free(&table);
    instance_free(&instance);
}

static void restoring_undoes_one_level_only(void)
{
    Instance instance = parse(EXAMPLE);
    Table table = table_of(&instance, "11122.", "1.2122.");
    table_restore(&table, D, 2);
    EXPECT(
        table.option_marks[C] != TABLE_LIVE,
        "In the example, B was selected at level 1 and D at level 2. Restoring D made C live "
        "too early: C clashes with B, which is still selected.");
    expect_marks(&table, "selecting B, selecting D and restoring D", "111...", "1..1...");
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
    UNIT_TEST(the_search_solves_the_example),
    UNIT_TEST(the_search_finds_each_cover_once),
    UNIT_TEST(a_dead_end_is_no_cover),
    UNIT_TEST(a_secondary_item_is_used_at_most_once),
    UNIT_TEST(the_search_stops_when_the_visitor_says_so),
    {0},
};
