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
    // TODO: as append_to_row() does, with up and down. Count the node in `lengths`.
    (void)links;
    (void)node;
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
    // TODO: unlink the header, and then the other nodes of each of the item's options.
    (void)links;
    (void)item;
}

void links_uncover(Links *links, int item)
{
    // TODO: put back all that links_cover() changed.
    (void)links;
    (void)item;
}

void links_select(Links *links, int node)
{
    // TODO: cover the other items of this node's option.
    (void)links;
    (void)node;
}

void links_unselect(Links *links, int node)
{
    // TODO: uncover them again.
    (void)links;
    (void)node;
}

int links_choose(const Links *links)
{
    // TODO: walk the list of items, and return one with the fewest options.
    (void)links;
    return LINKS_NONE;
}
