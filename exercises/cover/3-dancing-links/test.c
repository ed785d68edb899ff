// The tests of links.c and search.c. Those of the whole search are in ../given/search_tests.h.
// In the example, the item named 1 has the number 0.
#include "links.h"

#define SEARCH links_search
#define UNDO_ADVICE                                                                            \
    "Is each selection undone, and is the chosen item uncovered on "                           \
    "every way out of the call, even when its column is empty?"
#define CLASH_ADVICE                                                                           \
    "Is the chosen item covered once, before the loop, and is an option selected by its "      \
    "node, not by its number?"
#include "../given/choice_tests.h"
#include "../given/search_tests.h"

enum {
    ROOM = 32,
    NODE_A1 = 8,  // The example's nodes start after 7 headers and the root.
    NODE_E2 = 19, // The first node of E.
    NODE_E6 = 21,
};

// The example, with a copy of its links from before anything was covered.
typedef struct {
    Instance instance;
    Links links;
    Links before;
} Example;

static Example example_new(void)
{
    Example example = {.instance = parse(EXAMPLE)};
    example.links = links_new(&example.instance);
    example.before = links_new(&example.instance);
    return example;
}

static void example_free(Example *example)
{
    links_free(&example->links);
    links_free(&example->before);
    instance_free(&example->instance);
}

// What was done to the example, and what to check if a list is then wrong.
typedef struct {
    const char *after;
    const char *covered; // The items' names, in the order of their covering.
    const char *items;   // For the list of items.
    const char *links;   // For a column.
    const char *lengths;
} Step;

// Spells an item's list by its options' letters, or the root's by its items' names.
static void expect_list(const Links *links, int head, const char *due, const Step *step)
{
    bool is_items = head == links->root;
    const char *advice = is_items ? step->items : step->links;
    Words name = {""};
    if (is_items)
        say(&name, "the list of items");
    else
        say(&name, "the list of item %d", head + 1);
    char got[ROOM] = "";
    for (int node = head, length = 0; length < ROOM - 1; length++) {
        int next = is_items ? links->nodes[node].right : links->nodes[node].down;
        EXPECT(next >= 0 && next < links->node_count, "After %s, %s leads to a node %d. %s",
               step->after, name.text, next, advice);
        int back = is_items ? links->nodes[next].left : links->nodes[next].up;
        EXPECT(back == node,
               "After %s in the example, %s is broken: the node %s node %d is %d, but the one "
               "%s node %d is %d. %s",
               step->after, name.text, is_items ? "right of" : "below", node, next,
               is_items ? "left of" : "above", next, back, advice);
        if (next == head)
            break;
        node = next;
        got[length] = (char)(is_items ? '1' + node : 'A' + links->nodes[node].option);
    }
    bool is_own = !is_items && step->covered[0] == '1' + head;
    EXPECT(same(got, due), "After %s, %s in the example is {%s}; it should be {%s}. %s",
           step->after, name.text, got, due,
           is_own ? "A covered item's own list stays whole. Might the walk along a row include "
                    "the node that it starts from?"
                  : advice);
    EXPECT(is_items || links->lengths[head] == (int)strlen(due),
           "After %s, %s is {%s}, rightly, but lengths[%d] is %d. %s", step->after, name.text,
           got, head, links->lengths[head], step->lengths);
}

static void expect_items(const Example *example, const Step *step)
{
    Words due = {""};
    for (int name = '1'; name <= '7'; name++)
        if (strchr(step->covered, name) == NULL)
            say(&due, "%c", name);
    expect_list(&example->links, example->links.root, due.text, step);
}

// An option has left a column if one of its items was covered before that column's was.
static void expect_column(const Example *example, int item, const Step *step)
{
    Words due = {""};
    for (int option = 0; option < example->instance.option_count; option++) {
        bool is_listed = holds(&example->instance, option, item);
        for (const char *name = step->covered; *name != '\0' && *name != '1' + item; name++)
            is_listed = is_listed && !holds(&example->instance, option, *name - '1');
        if (is_listed)
            say(&due, "%c", 'A' + option);
    }
    expect_list(&example->links, item, due.text, step);
}

static void expect_same_links(const Example *example, const char *after,
                              const char *items_advice, const char *advice)
{
    for (int node = example->links.node_count - 1; node >= 0; node--) {
        LinkNode got = example->links.nodes[node];
        LinkNode due = example->before.nodes[node];
        EXPECT(got.up == due.up && got.down == due.down,
               "After %s, the example's node %d has up %d and down %d. At first it had %d and "
               "%d. %s",
               after, node, got.up, got.down, due.up, due.down, advice);
    }
    for (int node = 0; node < example->links.node_count; node++) {
        LinkNode got = example->links.nodes[node];
        LinkNode due = example->before.nodes[node];
        EXPECT(got.left == due.left && got.right == due.right,
               "After %s, the example's node %d has left %d and right %d. At first it had %d "
               "and %d. %s",
               after, node, got.left, got.right, due.left, due.right, items_advice);
    }
}

static void expect_same_lengths(const Example *example, const char *after)
{
    for (int item = 0; item < example->links.root; item++) {
        int got = example->links.lengths[item];
        int due = example->before.lengths[item];
        EXPECT_EQUAL(
            "restored-length", got, due,
            "After %s, the example's lengths[%d] is too %s: %d. At first it was %d. Each "
            "node that comes back adds 1 to the length of its own item.",
            after, item, got < due ? "low" : "high", got, due);
    }
}

static void each_item_lists_its_options(void)
{
    const Step step = {
        .after = "links_new",
        .covered = "",
        .links = "append_to_column puts the node just above the header, by setting four links. "
                 "Is the header's old `up` read before it is overwritten?",
        .lengths = "append_to_column must add 1 to the length of the node's item.",
    };
    Example example = example_new();
    for (int item = 0; item < 7; item++)
        expect_column(&example, item, &step);
    example_free(&example);
}

static const Step covering_4 = {
    .after = "covering item 4",
    .covered = "4",
    .items = "The header leaves by two assignments: its left and its right neighbor each point "
             "past it.",
    .links = "For each option in the column, every other node leaves its own column by two "
             "assignments, to the `down` of the node above it and the `up` of the node below.",
    .lengths = "A node that leaves lowers the length of its own item by 1, not that of the "
               "item being covered.",
};

static void covering_removes_the_item(void)
{
    Example example = example_new();
    links_cover(&example.links, 3);
    expect_items(&example, &covering_4);
    example_free(&example);
}

static void covering_an_item_hides_its_options(void)
{
    Example example = example_new();
    links_cover(&example.links, 3);
    for (int item = 0; item < 7; item++)
        expect_column(&example, item, &covering_4);
    example_free(&example);
}

static Example covered_and_uncovered(void)
{
    Step step = covering_4;
    step.after = "covering item 7";
    step.covered = "7";
    Example example = example_new();
    links_cover(&example.links, 6);
    expect_column(&example, 3, &step);
    links_uncover(&example.links, 6);
    return example;
}

static void uncovering_restores_the_links(void)
{
    Example example = covered_and_uncovered();
    expect_same_links(&example, "covering and uncovering item 7",
                      "The columns are right. The header must come back too: both its "
                      "neighbors point at it again.",
                      "Some node is not back in its column. Both its neighbors must point at "
                      "the node itself, and each loop must start and step in one direction.");
    example_free(&example);
}

static void uncovering_restores_the_lengths(void)
{
    Example example = covered_and_uncovered();
    expect_same_lengths(&example, "covering and uncovering item 7");
    example_free(&example);
}

static void expect_selection(int node, const char *after, const char *covered)
{
    const char *advice =
        "links_select covers the item of each other node of the option, all the way round. The "
        "node's own item is covered already, and must not be covered again.";
    const Step step = {after, covered, advice, advice, advice};
    Example example = example_new();
    links_cover(&example.links, covered[0] - '1');
    links_select(&example.links, node);
    expect_items(&example, &step);
    for (int item = 0; item < 7; item++)
        if (strchr(covered, '1' + item) == NULL)
            expect_column(&example, item, &step);
    // Whichever way the option is walked, each hidden node lowers one length, once.
    int listed = 0, total = 0;
    for (int item = 0; item < 7; item++) {
        const LinkNode *nodes = example.links.nodes;
        for (int at = nodes[item].down; at != item && listed < ROOM; at = nodes[at].down)
            listed++;
        total += example.links.lengths[item];
    }
    EXPECT(total == listed,
           "After %s, the lengths add up to %d, but the lists hold %d nodes. %s", after, total,
           listed, advice);
    example_free(&example);
}

// A node that is taken for an item makes a right links_cover crash in the example. Here it does
// no harm, and leaves a trace: nothing else changes the left and right links of an option.
static void expect_items_not_nodes(bool unselects)
{
    Instance instance = parse("x | s\nx s\n");
    Links links = links_new(&instance);
    int node = links.root + 1;
    links_select(&links, node);
    EXPECT(links.nodes[node].right == node + 1 && links.nodes[node].left == node + 1,
           "links_select took a node out of its option's row, which can happen when a node's "
           "number is used where its `item` is due.");
    if (unselects) {
        links_unselect(&links, node);
        EXPECT(links.nodes[0].down == node,
               "With %s, selecting and unselecting A at its first node did not uncover s. "
               "The item of each other node of the option must come back. Might a node's "
               "number be used where its `item` is due?",
               described(&instance).text);
    }
    links_free(&links);
    instance_free(&instance);
}

static void selecting_covers_the_options_other_items(void)
{
    expect_items_not_nodes(false);
    expect_selection(NODE_A1, "covering item 1 and selecting A", "147");
    expect_selection(NODE_E6, "covering item 6 and selecting E", "6723");
}

static Example with_e_selected(void)
{
    Example example = example_new();
    links_cover(&example.links, 1);
    links_select(&example.links, NODE_E2);
    expect_items(
        &example,
        &(Step){.after = "covering item 2 and selecting E", .covered = "2367", .items = ""});
    return example;
}

static void unselecting_restores_everything(void)
{
    const char *after = "covering item 2, selecting E, unselecting E and uncovering item 2";
    expect_items_not_nodes(true);
    Example example = with_e_selected();
    links_unselect(&example.links, NODE_E2);
    links_uncover(&example.links, 1);

    Example forwards = with_e_selected();
    for (int node = NODE_E2 + 1; node <= NODE_E2 + 3; node++)
        links_uncover(&forwards.links, forwards.links.nodes[node].item);
    links_uncover(&forwards.links, 1);
    size_t size = 7 * sizeof(int);
    EXPECT_CHECK(
        "uncovered-backwards",
        memcmp(example.links.lengths, example.before.lengths, size) == 0 ||
            memcmp(example.links.lengths, forwards.links.lengths, size) != 0,
        "After %s, the example's lengths are wrong, just as they are when E's items are "
        "uncovered in the order 3, 6, 7. Are they uncovered in the opposite order to their "
        "covering?",
        after);

    const char *advice =
        "links_unselect must uncover the items that links_select covered, each once and in the "
        "opposite order. Does its loop both start and step the other way?";
    expect_same_links(&example, after, advice, advice);
    expect_same_lengths(&example, after);
    example_free(&forwards);
    example_free(&example);
}

static void expect_choice(const char *text, int covered, int due, const char *advice)
{
    Instance instance = parse(text);
    Links links = links_new(&instance);
    if (covered != LINKS_NONE)
        links_cover(&links, covered);
    int item = links_choose(&links);
    EXPECT_EQUAL("chosen-item", item, due,
                 "With %s, %slinks_choose gave %d. It should give %d. %s",
                 described(&instance).text, covered != LINKS_NONE ? "and x covered, " : "",
                 item, due, advice);
    links_free(&links);
    instance_free(&instance);
}

static int first_choice(const Instance *instance)
{
    Links links = links_new(instance);
    int item = links_choose(&links);
    links_free(&links);
    return item;
}

static void the_item_with_fewest_options_is_chosen(void)
{
    expect_fewest_options("links_choose", first_choice);
    expect_choice("x y z\ny\ny\nz\nx z\nx z\n", 0, 2,
                  "Compare the lengths as they are now, along the list of items.");
}

static void only_live_primary_items_are_chosen(void)
{
    const char *advice = "The candidates are on the list that runs from the root. It has no "
                         "covered item and no secondary one, and may be empty.";
    expect_choice("x | s\nx s\nx\n", LINKS_NONE, 0, advice);
    expect_choice("x y\nx\ny\ny\n", 0, 1, advice);
    expect_choice("x | s\nx\n", 0, LINKS_NONE, advice);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(each_item_lists_its_options),
    UNIT_TEST(covering_removes_the_item),
    UNIT_TEST(covering_an_item_hides_its_options),
    UNIT_TEST(uncovering_restores_the_links),
    UNIT_TEST(uncovering_restores_the_lengths),
    UNIT_TEST(selecting_covers_the_options_other_items),
    UNIT_TEST(unselecting_restores_everything),
    UNIT_TEST(the_item_with_fewest_options_is_chosen),
    UNIT_TEST(only_live_primary_items_are_chosen),
    UNIT_TEST(the_search_finds_each_cover_once),
    UNIT_TEST(a_dead_end_is_no_cover),
    UNIT_TEST(the_search_solves_the_example),
    UNIT_TEST(a_secondary_item_is_used_at_most_once),
    UNIT_TEST(the_search_stops_when_the_visitor_says_so),
    {0},
};
