// The matrix as circular lists, and the moves that shrink it and grow it back.
#include "links.h"

#include <stdlib.h>

// Takes the next unused node. It starts alone: its own neighbor on all four sides.
static int add_node(Links *links, int item, int option)
{
    int node = links->node_count++;
    links->nodes[node] = (LinkNode){node, node, node, node, item, option};
    return node;
}

// Puts a node that is alone in its row to the left of `first`: at the end of that circle.
static void append_to_row(LinkNode *nodes, int first, int node)
{
    int last = nodes[first].left;
    nodes[node].left = last;
    nodes[node].right = first;
    nodes[last].right = node;
    nodes[first].left = node;
}

// Puts a node at the bottom of its item's list.
static void append_to_column(Links *links, int node)
{
    // solution: begin
    // stub: // TODO: as append_to_row() does, with up and down. Count the node in `lengths`.
    // stub: (void)links;
    // stub: (void)node;
    LinkNode *nodes = links->nodes;
    int header = nodes[node].item;
    int last = nodes[header].up;
    nodes[node].up = last;
    nodes[node].down = header;
    nodes[last].down = node;
    nodes[header].up = node;
    links->lengths[header]++;
    // solution: end
}

Links links_new(const Instance *instance)
{
    Links links = {
        .nodes =
            cover_alloc(instance->item_count + 1 + instance->entry_count, sizeof(LinkNode)),
        .lengths = cover_alloc(instance->item_count, sizeof(int)),
    };
    for (int item = 0; item < instance->item_count; item++)
        add_node(&links, item, LINKS_NONE);
    links.root = add_node(&links, LINKS_NONE, LINKS_NONE);
    for (int item = 0; item < instance->primary_count; item++)
        append_to_row(links.nodes, links.root, item);

    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        int first = links.node_count;
        for (int i = 0; i < option.size; i++) {
            int node = add_node(&links, option.items[i], number);
            append_to_column(&links, node);
            if (node != first)
                append_to_row(links.nodes, first, node);
        }
    }
    return links;
}

void links_free(Links *links)
{
    free(links->nodes);
    free(links->lengths);
    *links = (Links){0};
}

void links_cover(Links *links, int item)
{
    // solution: begin
    // stub: // TODO: unlink the header, and then the other nodes of each of the item's options.
    // stub: (void)links;
    // stub: (void)item;
    LinkNode *nodes = links->nodes;
    nodes[nodes[item].left].right = nodes[item].right;
    nodes[nodes[item].right].left = nodes[item].left;
    for (int row = nodes[item].down; row != item; row = nodes[row].down) {
        for (int node = nodes[row].right; node != row; node = nodes[node].right) {
            nodes[nodes[node].up].down = nodes[node].down;
            nodes[nodes[node].down].up = nodes[node].up;
            links->lengths[nodes[node].item]--;
        }
    }
    // solution: end
}

void links_uncover(Links *links, int item)
{
    // solution: begin
    // stub: // TODO: put back all that links_cover() changed.
    // stub: (void)links;
    // stub: (void)item;
    LinkNode *nodes = links->nodes;
    for (int row = nodes[item].up; row != item; row = nodes[row].up) {
        for (int node = nodes[row].left; node != row; node = nodes[node].left) {
            links->lengths[nodes[node].item]++;
            nodes[nodes[node].down].up = node;
            nodes[nodes[node].up].down = node;
        }
    }
    nodes[nodes[item].right].left = item;
    nodes[nodes[item].left].right = item;
    // solution: end
}

void links_select(Links *links, int node)
{
    // solution: begin
    // stub: // TODO: cover the other items of this node's option.
    // stub: (void)links;
    // stub: (void)node;
    const LinkNode *nodes = links->nodes;
    for (int other = nodes[node].right; other != node; other = nodes[other].right)
        links_cover(links, nodes[other].item);
    // solution: end
}

void links_unselect(Links *links, int node)
{
    // solution: begin
    // stub: // TODO: uncover them again.
    // stub: (void)links;
    // stub: (void)node;
    // Leftwards: the item covered last must come back first.
    const LinkNode *nodes = links->nodes;
    for (int other = nodes[node].left; other != node; other = nodes[other].left)
        links_uncover(links, nodes[other].item);
    // solution: end
}

int links_choose(const Links *links)
{
    // solution: begin
    // stub: // TODO: walk the list of items, and return one with the fewest options.
    // stub: (void)links;
    // stub: return LINKS_NONE;
    const LinkNode *nodes = links->nodes;
    int best = LINKS_NONE;
    int fewest = INT_MAX;
    for (int item = nodes[links->root].right; item != links->root; item = nodes[item].right) {
        if (links->lengths[item] < fewest) {
            best = item;
            fewest = links->lengths[item];
            if (fewest <= 1)
                break; // A forced move adds no branch, so there is no need to look further.
        }
    }
    return best;
    // solution: end
}
