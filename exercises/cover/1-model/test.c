// The tests of model.c. Most use the lesson's example:
// A{1,4,7} B{1,4} C{4,5,7} D{3,5,6} E{2,3,6,7} F{2,7}. Its item 1 has the number 0.
#include "../given/dlx_reader.h"
#include "model.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

#define EXAMPLE "1 2 3 4 5 6 7\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n"

enum {
    ROOM = 64
};

static const char *const rows[] = {"1001001", "1001000", "0001101",
                                   "0010110", "0110011", "0100001"};
static const char *const holders[] = {"AB", "EF", "DE", "ABC", "CD", "DE", "ACEF"};

static Instance parse(const char *text)
{
    Instance instance;
    InputError error;
    EXPECT(dlx_parse(text, &instance, NULL, &error), "%s", error.message);
    return instance;
}

// Spells numbers with one character each, where 0 is `zero`.
static const char *spell(char *text, const int *numbers, int count, char zero)
{
    EXPECT(count >= 0 && count < ROOM, "The count that came back is %d.", count);
    for (int i = 0; i < count; i++)
        text[i] = (char)(numbers[i] >= 0 && numbers[i] < 9 ? zero + numbers[i] : '?');
    text[count] = '\0';
    return text;
}

static void the_matrix_has_a_row_for_each_option(void)
{
    Instance instance = parse(EXAMPLE);
    Incidence matrix = model_matrix(&instance);
    EXPECT(matrix.rows == 6 && matrix.columns == 7 && matrix.cells != NULL,
           "For 6 options and 7 items, model_matrix gave %d rows and %d columns%s.",
           matrix.rows, matrix.columns, matrix.cells == NULL ? ", with no cells" : "");
    for (int row = 0; row < 6; row++) {
        char got[8] = "";
        for (int column = 0; column < 7; column++)
            got[column] = matrix.cells[row * 7 + column] ? '1' : '0';
        EXPECT(strcmp(got, rows[row]) == 0,
               "Row %c of the example is %s; it should be %s, with a 1 in the column of each "
               "item that the option holds.",
               'A' + row, got, rows[row]);
    }
    free(matrix.cells);
    instance_free(&instance);
}

static void a_row_reads_back_as_a_set(void)
{
    bool cells[] = {0, 1, 0, 1, 0, 1, 0, 0, 0};
    const char *const due[] = {"1", "02", ""};
    for (int row = 0; row < 3; row++) {
        int items[ROOM];
        char got[ROOM];
        spell(got, items, model_row_items(&(Incidence){3, 3, cells}, row, items), '0');
        EXPECT(strcmp(got, due[row]) == 0,
               "In the matrix 010 101 000, row %d holds the items {%s}; model_row_items gave "
               "{%s}.",
               row, due[row], got);
    }
}

static void an_item_knows_its_options(void)
{
    Instance instance = parse(EXAMPLE);
    for (int item = 0; item < 7; item++) {
        int options[ROOM];
        char got[ROOM];
        spell(got, options, model_options_with(&instance, item, options), 'A');
        EXPECT(strcmp(got, holders[item]) == 0,
               "The example's item %d (number %d) is in {%s}; model_options_with gave {%s}.",
               item + 1, item, holders[item], got);
    }
    instance_free(&instance);
}

static void the_graph_has_an_edge_for_each_one(void)
{
    Instance instance = parse("x y z\nz x\ny\n");
    const Membership due[] = {{0, 2}, {0, 0}, {1, 1}};
    Membership edges[ROOM];
    int count = model_edges(&instance, edges);
    EXPECT(count == 3, "A{z,x} B{y} has 3 edges; model_edges returned %d.", count);
    for (int i = 0; i < 3; i++)
        EXPECT(edges[i].option == due[i].option && edges[i].item == due[i].item,
               "For A{z,x} B{y}, edges[%d] joins option %d and item %d; it should join option "
               "%d and item %d.",
               i, edges[i].option, edges[i].item, due[i].option, due[i].item);
    instance_free(&instance);
}

// `chosen` spells options by their letters, or items by their digits.
static void expect_check(const char *text, const char *chosen, CheckOutcome outcome,
                         int culprit)
{
    static const char *const outcomes[] = {"CHECK_EXACT", "CHECK_OVERLAP", "CHECK_UNCOVERED"};
    Instance instance = parse(text);
    bool is_hit = chosen[0] >= '1' && chosen[0] <= '9';
    int numbers[ROOM] = {0};
    int count = (int)strlen(chosen);
    for (int i = 0; i < count; i++)
        numbers[i] = chosen[i] - (is_hit ? '1' : 'A');
    Check got =
        (is_hit ? model_check_hitting_set : model_check_cover)(&instance, numbers, count);
    const char *kind = is_hit ? "items" : "options";
    char reason[ROOM * 2] = "";
    OptionLabel label = instance_option_label(culprit);
    if (outcome != CHECK_EXACT)
        snprintf(reason, sizeof reason,
                 " The first %s at fault is %s, and it decides the outcome.",
                 is_hit ? "option" : "item", is_hit ? label.text : instance.names[culprit]);
    EXPECT(got.outcome == outcome, "The %s {%s} of\n%sgave %s; they should give %s.%s", kind,
           chosen, text, got.outcome <= CHECK_UNCOVERED ? outcomes[got.outcome] : "nonsense",
           outcomes[outcome], reason);
    EXPECT(outcome == CHECK_EXACT || got.culprit == culprit,
           "The %s {%s} of\n%sgave the culprit %d. Counted from 0, the first at fault is %d.",
           kind, chosen, text, got.culprit, culprit);
    instance_free(&instance);
}

static void a_cover_is_exact_in_any_order(void)
{
    expect_check(EXAMPLE, "BDF", CHECK_EXACT, 0);
    expect_check(EXAMPLE, "FBD", CHECK_EXACT, 0);
}

static void a_gap_is_found(void)
{
    expect_check(EXAMPLE, "AD", CHECK_UNCOVERED, 1);
    expect_check(EXAMPLE, "", CHECK_UNCOVERED, 0);
    expect_check("x y\nx\n", "A", CHECK_UNCOVERED, 1);
}

static void an_overlap_is_found(void)
{
    expect_check(EXAMPLE, "ADF", CHECK_OVERLAP, 6);
    expect_check("x\nx\nx\nx\n", "ABC", CHECK_OVERLAP, 0);
}

static void the_culprit_is_the_first_item_at_fault(void)
{
    expect_check(EXAMPLE, "BC", CHECK_UNCOVERED, 1);
    expect_check(EXAMPLE, "AB", CHECK_OVERLAP, 0);
}

static void a_secondary_item_is_covered_at_most_once(void)
{
    const char *text = "x y | s\nx s\ny s\nx\ny\n";
    expect_check(text, "CD", CHECK_EXACT, 0);
    expect_check(text, "AD", CHECK_EXACT, 0);
    expect_check(text, "AB", CHECK_OVERLAP, 2);
}

static void the_transpose_swaps_items_and_options(void)
{
    Instance instance = parse("1 2 3 4 5 6 7 8\n1 4 7\n1 4\n4 5 7\n3 5 6\n2 3 6 7\n2 7\n");
    Instance transpose = model_transpose(&instance);
    EXPECT(
        transpose.item_count == 6 && transpose.primary_count == 6 &&
            transpose.option_count == 8,
        "The example, with an item 8 that no option holds, transposes to 6 primary items and "
        "8 options. model_transpose gave %d items (%d primary) and %d options.",
        transpose.item_count, transpose.primary_count, transpose.option_count);
    EXPECT(strcmp(transpose.names[5], "F") == 0,
           "The transpose's last item is named '%s'; it should be 'F'.", transpose.names[5]);
    for (int item = 0; item < 8; item++) {
        Option option = instance_option(&transpose, item);
        const char *due = item < 7 ? holders[item] : "";
        char got[ROOM];
        spell(got, option.items, option.size, 'A');
        EXPECT(strcmp(got, due) == 0, "The option for item %d is {%s}; it should be {%s}.",
               item + 1, got, due);
    }
    instance_free(&transpose);
    instance_free(&instance);
}

static void a_hitting_set_meets_each_option_once(void)
{
    expect_check(EXAMPLE, "125", CHECK_EXACT, 0);
    expect_check(EXAMPLE, "12", CHECK_UNCOVERED, 2);
    expect_check(EXAMPLE, "1235", CHECK_OVERLAP, 3);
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
    {0},
};
