// The tests of model.c. Most use the lesson's example:
// A{1,4,7} B{1,4} C{4,5,7} D{3,5,6} E{2,3,6,7} F{2,7}. Its item 1 has the number 0.
#include "../given/test_helpers.h"
#include "model.h"
#include "shape_tests.h"

#include <stdlib.h>

#define POSITION "The place i in an option is not an item: the item is option.items[i]."
#define STRIDE "A row is `columns` cells long, so a cell is at row * columns + column."

enum {
    ROOM = 64,
    UNSET = -99
};

static const char *const holders[] = {"A B", "E F", "D E", "A B C", "C D", "D E", "A C E F"};

// Spells a list of item numbers, or of options by their letters.
static Words spell(const int *numbers, int count, bool are_options)
{
    EXPECT(count >= 0 && count < ROOM, "The count that came back is %d. Does it start at 0?",
           count);
    Words words = {""};
    for (int i = 0; i < count; i++) {
        EXPECT(numbers[i] != UNSET,
               "A list of %d came back, but its entry %d was never written. Entries go to the "
               "places 0, 1, 2... of the array. Is it indexed with the count so far?",
               count, i);
        say(&words, "%s", i > 0 ? " " : "");
        if (are_options && numbers[i] >= 0 && numbers[i] <= 'Z' - 'A')
            say(&words, "%c", 'A' + numbers[i]);
        else
            say(&words, "%d", numbers[i]);
    }
    return words;
}

static int *unset(int numbers[ROOM])
{
    for (int i = 0; i < ROOM; i++)
        numbers[i] = UNSET;
    return numbers;
}

// The example's rows as some slips leave them.
static const char *matrix_fault(const char *rows)
{
    if (same(rows, "1110000 1100000 1110000 1110000 1111000 1100000"))
        return POSITION;
    if (same(rows, "1001001 0010000 0110101 0110110 0111000 0100000"))
        return STRIDE;
    if (same(rows, "1100000 0001100 0110111 0000011 0000011 0101011"))
        return "Rows and columns may have changed places. The option is the row, and the item "
               "is "
               "the column.";
    return "A row has a 1 in the column of each item that its option holds.";
}

static void the_matrix_has_a_row_for_each_option(void)
{
    static const char due[] = "1001001 1001000 0001101 0010110 0110011 0100001";
    Instance instance = parse(EXAMPLE);
    Incidence matrix = model_matrix(&instance);
    EXPECT(matrix.rows == 6 && matrix.columns == 7 && matrix.cells != NULL,
           "For 6 options and 7 items, model_matrix gave %d rows and %d columns%s.",
           matrix.rows, matrix.columns, matrix.cells == NULL ? ", with no cells" : "");
    Words got = {""};
    for (int cell = 0; cell < 6 * 7; cell++)
        say(&got, "%s%d", cell > 0 && cell % 7 == 0 ? " " : "", matrix.cells[cell]);
    EXPECT(same(got.text, due),
           "The example's rows, from A to F:\n  yours  %s\n  due    %s\n%s", got.text, due,
           matrix_fault(got.text));
    free(matrix.cells);
    instance_free(&instance);
}

static void a_row_reads_back_as_a_set(void)
{
    static const struct {
        const char *due;
        const char *slipped; // What a well-known slip gives instead.
        const char *slip;
    } rows[] = {
        {"1 4", "1", "The last is missing. Does the loop look at all of the `columns`?"},
        {"0 2 3", "1 2 4", STRIDE},
        {"", "0 1 3 4", STRIDE},
    };
    bool cells[] = {0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 0};
    for (int row = 0; row < 3; row++) {
        int items[ROOM];
        Words got =
            spell(items, model_row_items(&(Incidence){3, 5, cells}, row, unset(items)), false);
        EXPECT(same(got.text, rows[row].due),
               "In the matrix 01001 10110 00000, row %d holds the items {%s}; model_row_items "
               "gave {%s}. %s",
               row, rows[row].due, got.text,
               same(got.text, rows[row].slipped)
                   ? rows[row].slip
                   : "An item's number is its column, counted from 0.");
    }
}

static const char *holders_fault(const char *got, const char *due)
{
    if (got[0] != '\0' && strncmp(got, due, strlen(got)) == 0)
        return " Some are missing. The item may be in any number of options, the last one "
               "too.";
    if (same(got, "A B C D E F"))
        return " " POSITION;
    if (strlen(got) == strlen(due))
        return " The count is right, so check what you store: the number of the option, from "
               "0.";
    return "";
}

static void an_item_knows_its_options(void)
{
    Instance instance = parse(EXAMPLE);
    for (int item = 0; item < 7; item++) {
        int options[ROOM];
        Words got = spell(options, model_options_with(&instance, item, unset(options)), true);
        EXPECT(same(got.text, holders[item]),
               "The example's item %d (number %d) is in {%s}; model_options_with gave {%s}.%s",
               item + 1, item, holders[item], got.text, holders_fault(got.text, holders[item]));
    }
    instance_free(&instance);
}

static const char *edges_fault(const char *got)
{
    if (same(got, " (0,0) (0,1) (1,0)"))
        return " " POSITION;
    if (same(got, " (2,0) (0,0) (1,1)"))
        return " The option and the item may have changed places.";
    if (strstr(got, "unset") != NULL)
        return " Each edge needs the next free place in the array. Is there one count for all "
               "the "
               "options?";
    return "";
}

static void the_graph_has_an_edge_for_each_one(void)
{
    static const char due[] = " (0,2) (0,0) (1,1)";
    Instance instance = parse("x y z\nz x\ny\n");
    Membership edges[ROOM];
    for (int i = 0; i < ROOM; i++)
        edges[i] = (Membership){UNSET, UNSET};
    int count = model_edges(&instance, edges);
    EXPECT(
        count == 3,
        "A{z,x} B{y} has 3 edges, one for each item of each option; model_edges returned %d.",
        count);
    Words got = {""};
    for (int i = 0; i < count; i++) {
        if (edges[i].option == UNSET)
            say(&got, " unset");
        else
            say(&got, " (%d,%d)", edges[i].option, edges[i].item);
    }
    EXPECT(same(got.text, due),
           "With %s, the edges as (option,item) are%s; model_edges gave%s.%s",
           described(&instance).text, due, got.text, edges_fault(got.text));
    instance_free(&instance);
}

// `chosen` spells options by their letters, or items by their digits.
static void expect_check(const char *text, const char *chosen, Check due, const char *advice)
{
    static const char *const outcomes[] = {"CHECK_EXACT", "CHECK_OVERLAP", "CHECK_UNCOVERED"};
    Instance instance = parse(text);
    bool is_hit = chosen[0] >= '1' && chosen[0] <= '9';
    int numbers[ROOM] = {0};
    int count = (int)strlen(chosen);
    Words asked = described(&instance);
    say(&asked, ", the check of {");
    for (int i = 0; i < count; i++) {
        numbers[i] = chosen[i] - (is_hit ? '1' : 'A');
        say(&asked, "%s%c", i > 0 ? " " : "", chosen[i]);
    }
    Check got =
        (is_hit ? model_check_hitting_set : model_check_cover)(&instance, numbers, count);
    EXPECT(got.outcome == due.outcome, "With %s} gave %s; it should give %s.\n%s", asked.text,
           got.outcome <= CHECK_UNCOVERED ? outcomes[got.outcome] : "nonsense",
           outcomes[due.outcome], advice);
    EXPECT(due.outcome == CHECK_EXACT || got.culprit == due.culprit,
           "With %s} gave %s, rightly, but the culprit %d. It should be %d: the number, "
           "counted from 0, of the first %s at fault. Does the loop go on after it?",
           asked.text, outcomes[due.outcome], got.culprit, due.culprit,
           is_hit ? "option" : "item");
    instance_free(&instance);
}

static void a_cover_is_exact_in_any_order(void)
{
    const Check exact = {CHECK_EXACT, 0};
    expect_check("x\nx\n", "A", exact,
                 "Each item is covered once. If you keep counters, do they all start at 0?");
    expect_check("x y\nx\ny\n", "AB", exact,
                 "Count each item of each chosen option. " POSITION);
    expect_check(
        "x y\nx\nx y\n", "B", exact,
        "The chosen options are options[0], options[1] and so on, not 0, 1 and so on.");
    expect_check(EXAMPLE, "FBD", exact, "The options may come in any order.");
}

static void a_gap_is_found(void)
{
    const char *advice = "A primary item that no chosen option holds is uncovered. Is each "
                         "item looked at, and does any counter start at 0?";
    expect_check(EXAMPLE, "AD", (Check){CHECK_UNCOVERED, 1}, advice);
    expect_check(EXAMPLE, "", (Check){CHECK_UNCOVERED, 0}, advice);
    expect_check("x y\nx\n", "A", (Check){CHECK_UNCOVERED, 1}, advice);
}

static void an_overlap_is_found(void)
{
    expect_check(EXAMPLE, "ADF", (Check){CHECK_OVERLAP, 6},
                 "Item 7 is covered twice. Can what you store tell twice from once?");
    expect_check("x\nx\nx\nx\n", "ABC", (Check){CHECK_OVERLAP, 0},
                 "Three times is an overlap too. Might a test ask for exactly 2?");
}

static void the_culprit_is_the_first_item_at_fault(void)
{
    const char *advice = "There is both a gap and an overlap, and the lowest item at fault "
                         "decides. Are both faults looked for in one pass over the items?";
    expect_check(EXAMPLE, "BC", (Check){CHECK_UNCOVERED, 1}, advice);
    expect_check(EXAMPLE, "AB", (Check){CHECK_OVERLAP, 0}, advice);
    expect_check("x y\ny x\ny x\n", "AB", (Check){CHECK_OVERLAP, 0}, advice);
}

static void a_secondary_item_is_covered_at_most_once(void)
{
    const char *text = "x y | s\nx s\ny s\nx\ny\n";
    expect_check(text, "CD", (Check){CHECK_EXACT, 0},
                 "The secondary item s may stay unused. Only items below primary_count must be "
                 "covered.");
    expect_check(text, "AD", (Check){CHECK_EXACT, 0}, "The secondary item s may be used once.");
    expect_check(text, "AB", (Check){CHECK_OVERLAP, 2},
                 "The secondary item s may not be used twice. Look for overlaps in all "
                 "item_count items.");
}

static void the_transpose_swaps_items_and_options(void)
{
    Instance instance = parse("1 2 3 4 5 6 | 7 8\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n");
    Instance transpose = model_transpose(&instance);
    int count = transpose.option_count;
    EXPECT(transpose.item_count == 6 && transpose.primary_count == 6 &&
               same(transpose.names[5], "F"),
           "The example's transpose has the 6 primary items A to F. model_transpose gave %d "
           "items, %d of them primary, or gave them other names.",
           transpose.item_count, transpose.primary_count);
    EXPECT(count == 8,
           "Take the example with item 7 secondary, and a secondary item 8 that no option "
           "holds. Its transpose has 8 options, but model_transpose gave %d. %s",
           count,
           count == 7 ? "Add an option even when it is empty."
                      : "Add one for each of the item_count items, primary or not.");
    for (int item = 0; item < 8; item++) {
        Option option = instance_option(&transpose, item);
        const char *due = item < 7 ? holders[item] : "";
        Words got = spell(option.items, option.size, true);
        EXPECT(same(got.text, due),
               "In the example's transpose, the option for item %d is {%s}. It should be {%s}: "
               "the options that hold that item, lowest first.",
               item + 1, got.text, due);
    }
    instance_free(&transpose);
    instance_free(&instance);
}

static void a_hitting_set_meets_each_option_once(void)
{
    const char *advice =
        "A hitting set is a cover of the transpose, so that is the instance to check it in.";
    expect_check(EXAMPLE, "125", (Check){CHECK_EXACT, 0}, advice);
    expect_check(EXAMPLE, "12", (Check){CHECK_UNCOVERED, 2}, advice);
    expect_check(EXAMPLE, "1235", (Check){CHECK_OVERLAP, 3}, advice);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(the_matrix_has_a_row_for_each_option),
    UNIT_TEST(a_row_reads_back_as_a_set),
    UNIT_TEST(an_item_knows_its_options),
    UNIT_TEST(the_graph_has_an_edge_for_each_one),
    UNIT_TEST(a_cover_is_exact_in_any_order),
    UNIT_TEST(a_gap_is_found),
    UNIT_TEST(an_overlap_is_found),
    UNIT_TEST(the_culprit_is_the_first_item_at_fault),
    UNIT_TEST(a_secondary_item_is_covered_at_most_once),
    UNIT_TEST(the_transpose_swaps_items_and_options),
    UNIT_TEST(a_hitting_set_meets_each_option_once),
    UNIT_TEST(there_is_room_for_far_more_options_than_items),
    UNIT_TEST(there_is_room_for_far_more_items_than_options),
    {0},
};
