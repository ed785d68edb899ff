#include "cover/bench/textbook.h"

#include <limits.h>
#include <stdlib.h>

// Nodes 1 to item_count head the items' lists. Each option's nodes lie side by side, between
// spacers, whose `up` is the first node of the option before and `down` the last of the next.
typedef struct {
    int up;
    int down;
    int item;   // 0 in a spacer.
    int length; // In a header.
} Node;

// Item 0 is the root of the list of uncovered primary items.
typedef struct {
    int left;
    int right;
} Item;

static inline void cover(Item *items, Node *nodes, int item)
{
    items[items[item].left].right = items[item].right;
    items[items[item].right].left = items[item].left;
    for (int row = nodes[item].down; row != item; row = nodes[row].down) {
        for (int at = row + 1; at != row;) {
            Node node = nodes[at];
            if (node.item == 0) {
                at = node.up;
                continue;
            }
            nodes[node.up].down = node.down;
            nodes[node.down].up = node.up;
            nodes[node.item].length--;
            at++;
        }
    }
}

// As in Knuth's DLX1, the nodes go back in the order they left. Within one item that is sound.
static inline void uncover(Item *items, Node *nodes, int item)
{
    for (int row = nodes[item].down; row != item; row = nodes[row].down) {
        for (int at = row + 1; at != row;) {
            Node node = nodes[at];
            if (node.item == 0) {
                at = node.up;
                continue;
            }
            nodes[node.up].down = at;
            nodes[node.down].up = at;
            nodes[node.item].length++;
            at++;
        }
    }
    items[items[item].left].right = item;
    items[items[item].right].left = item;
}

static uint64_t search(Item *items, Node *nodes)
{
    int best = 0;
    int fewest = INT_MAX;
    for (int item = items[0].right; item != 0 && fewest > 0; item = items[item].right) {
        if (nodes[item].length < fewest) {
            best = item;
            fewest = nodes[item].length;
        }
    }
    if (best == 0 || fewest == 0)
        return best == 0;

    uint64_t count = 0;
    cover(items, nodes, best);
    for (int row = nodes[best].down; row != best; row = nodes[row].down) {
        for (int at = row + 1; at != row; at = nodes[at].item == 0 ? nodes[at].up : at + 1)
            if (nodes[at].item != 0)
                cover(items, nodes, nodes[at].item);
        count += search(items, nodes);
        for (int at = row - 1; at != row; at = nodes[at].item == 0 ? nodes[at].down : at - 1)
            if (nodes[at].item != 0)
                uncover(items, nodes, nodes[at].item);
    }
    uncover(items, nodes, best);
    return count;
}

uint64_t textbook_count(const Instance *instance)
{
    int primaries = instance->primary_count;
    size_t headers = (size_t)instance->item_count + 1;
    Item *items = cover_alloc(headers, sizeof *items);
    Node *nodes = cover_alloc(headers + 1 + instance->entry_count + instance->option_count,
                              sizeof *nodes);
    for (int item = 0; item <= instance->item_count; item++) {
        nodes[item] = (Node){item, item, item, 0};
        items[item] = (Item){item, item};
        if (item <= primaries)
            items[item] =
                (Item){(item + primaries) % (primaries + 1), (item + 1) % (primaries + 1)};
    }
    int last = (int)headers;
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        int spacer = last;
        for (int i = 0; i < option.size; i++) {
            int item = option.items[i] + 1;
            nodes[++last] = (Node){nodes[item].up, item, item, 0};
            nodes[nodes[item].up].down = last;
            nodes[item].up = last;
            nodes[item].length++;
        }
        nodes[spacer].down = last;
        nodes[++last].up = spacer + 1;
    }
    uint64_t count = search(items, nodes);
    free(items);
    free(nodes);
    return count;
}
