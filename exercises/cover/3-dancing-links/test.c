// The tests of links.c and search.c. Those of the whole search are in ../given/search_tests.h.
// In the example, the item named 1 has the number 0.
#include "links.h"

#define SEARCH links_search
#include "../given/search_tests.h"

enum {
    ROOM = 32,
    NODE_A1 = 8,  // The example's nodes start after 7 headers and the root.
    NODE_E2 = 19, // The first node of E.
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

// Spells an item's list by its options' letters, or the root's by its items' names.
static void expect_list(const Links *links, int head, const char *after, const char *due)
{
    bool is_items = head == links->root;
    char name[ROOM] = "the list of items";
    if (!is_items)
        snprintf(name, sizeof name, "the list of item %d", head + 1);
    char got[ROOM] = "";
    for (int node = head, length = 0; length < ROOM - 1; length++) {
        int next = is_items ? links->nodes[node].right : links->nodes[node].down;
        EXPECT(next >= 0 && next < links->node_count, "After %s, %s leads to a node %d.", after,
               name, next);
        int back = is_items ? links->nodes[next].left : links->nodes[next].up;
        EXPECT(back == node,
               "After %s, node %d leads to node %d in %s, but that leads back to %d.", after,
               node, next, name, back);
        if (next == head)
            break;
        node = next;
        got[length] = (char)(is_items ? '1' + node : 'A' + links->nodes[node].option);
    }
    EXPECT(strcmp(got, due) == 0, "After %s, %s in the example is {%s}; it should be {%s}.",
           after, name, got, due);
    EXPECT(is_items || links->lengths[head] == (int)strlen(due),
           "After %s, %s is {%s}, rightly, but lengths[%d] is %d.", after, name, got, head,
           links->lengths[head]);
}

static void expect_same_links(const Example *example, const char *after)
{
    for (int node = 0; node < example->links.node_count; node++) {
        LinkNode got = example->links.nodes[node];
        LinkNode due = example->before.nodes[node];
        EXPECT(memcmp(&got, &due, sizeof got) == 0,
               "After %s, the example's node %d has left %d, right %d, up %d and down %d. At "
               "first it had %d, %d, %d and %d.",
               after, node, got.left, got.right, got.up, got.down, due.left, due.right, due.up,
               due.down);
    }
}

static void expect_same_lengths(const Example *example, const char *after)
{
    for (int item = 0; item < example->links.root; item++) {
        int got = example->links.lengths[item];
        int due = example->before.lengths[item];
        EXPECT(got == due,
               "After %s, the example's lengths[%d] is too %s: %d. At first it was %d.", after,
               item, got < due ? "low" : "high", got, due);
    }
}

static void each_item_lists_its_options(void)
{
    const char *const due[] = {"AB", "EF", "DE", "ABC", "CD", "DE", "ACEF"};
    Example example = example_new();
    for (int item = 0; item < 7; item++)
        expect_list(&example.links, item, "links_new", due[item]);
    example_free(&example);
}

static void covering_removes_the_item(void)
{
    Example example = example_new();
    links_cover(&example.links, 3);
    expect_list(&example.links, example.links.root, "covering item 4", "123567");
    example_free(&example);
}

static void covering_an_item_hides_its_options(void)
{
    const char *const due[] = {"", "EF", "DE", "ABC", "D", "DE", "EF"};
    Example example = example_new();
    links_cover(&example.links, 3);
    for (int item = 0; item < 7; item++)
        expect_list(&example.links, item, "covering item 4", due[item]);
    example_free(&example);
}

static Example covered_and_uncovered(void)
{
    Example example = example_new();
    links_cover(&example.links, 6);
    expect_list(&example.links, 3, "covering item 7", "B");
    links_uncover(&example.links, 6);
    return example;
}

static void uncovering_restores_the_links(void)
{
    Example example = covered_and_uncovered();
    expect_same_links(&example, "covering and uncovering item 7");
    example_free(&example);
}

static void uncovering_restores_the_lengths(void)
{
    Example example = covered_and_uncovered();
    expect_same_lengths(&example, "covering and uncovering item 7");
    example_free(&example);
}

static void selecting_covers_the_options_other_items(void)
{
    Example example = example_new();
    links_cover(&example.links, 0);
    links_select(&example.links, NODE_A1);
    expect_list(&example.links, example.links.root, "covering item 1 and selecting A", "2356");
    expect_list(&example.links, 1, "covering item 1 and selecting A", "");
    expect_list(&example.links, 4, "covering item 1 and selecting A", "D");
    example_free(&example);
}

static Example with_e_selected(void)
{
    Example example = example_new();
    links_cover(&example.links, 1);
    links_select(&example.links, NODE_E2);
    expect_list(&example.links, example.links.root, "covering item 2 and selecting E", "145");
    return example;
}

static void unselecting_restores_everything(void)
{
    const char *after = "covering item 2, selecting E, unselecting E and uncovering item 2";
    Example example = with_e_selected();
    links_unselect(&example.links, NODE_E2);
    links_uncover(&example.links, 1);

    Example forwards = with_e_selected();
    for (int node = NODE_E2 + 1; node <= NODE_E2 + 3; node++)
        links_uncover(&forwards.links, forwards.links.nodes[node].item);
    links_uncover(&forwards.links, 1);
    size_t size = 7 * sizeof(int);
    EXPECT(memcmp(example.links.lengths, example.before.lengths, size) == 0 ||
               memcmp(example.links.lengths, forwards.links.lengths, size) != 0,
           "After %s, the example's lengths are wrong, just as they are when E's items are "
           "uncovered in the order 3, 6, 7.",
           after);

    expect_same_links(&example, after);
    expect_same_lengths(&example, after);
    example_free(&forwards);
    example_free(&example);
}

static void expect_choice(const char *text, int covered, int due)
{
    Instance instance = parse(text);
    Links links = links_new(&instance);
    if (covered != LINKS_NONE)
        links_cover(&links, covered);
    int item = links_choose(&links);
    EXPECT(item == due, "For the instance\n%s%slinks_choose gave %d. It should give %d.", text,
           covered != LINKS_NONE ? "with x covered, " : "", item, due);
    links_free(&links);
    instance_free(&instance);
}

static void the_item_with_fewest_options_is_chosen(void)
{
    expect_choice("x y z\nx y z\nx y z\nx z\n", LINKS_NONE, 1);
    expect_choice("x y z\nx y\nx y\n", LINKS_NONE, 2);
    expect_choice("x y z\ny\ny\nz\nx z\nx z\n", 0, 2);
}

static void only_live_primary_items_are_chosen(void)
{
    expect_choice("x | s\nx s\nx\n", LINKS_NONE, 0);
    expect_choice("x | s\nx\n", 0, LINKS_NONE);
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
    UNIT_TEST(the_search_solves_the_example),
    UNIT_TEST(the_search_finds_each_cover_once),
    UNIT_TEST(a_dead_end_is_no_cover),
    UNIT_TEST(a_secondary_item_is_used_at_most_once),
    UNIT_TEST(the_search_stops_when_the_visitor_says_so),
    {0},
};
