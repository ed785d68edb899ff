// Algorithm X on the lists of links.c.
#include "links.h"

#include <stdlib.h>

// solution: begin
// stub: // TODO: a struct for the state of the search, and a function that does the searching.
enum {
    LONG_LIST = 2048 // With more primary items, a tournament is quicker than links_choose().
};

// The search is a loop with a stack of its own, so its depth is not limited by C's stack.
typedef struct {
    Links links;
    int primary_count;
    Tournament shortest; // Has players only when the list of items is long.
    int *stale;          // The items that it must be told about before it is asked again.
    int stale_count;
    bool *is_stale; // For each primary item, whether it is one of those.
    int depth;      // How many options are selected.
    int *path;      // For each of them, its node in the list of the item branched on.
    int *options;   // And its number.
} Search;

// Notes that the tournament may have the wrong length for this item.
static void mark_stale(Search *search, int item)
{
    if (item < search->primary_count && !search->is_stale[item]) {
        search->is_stale[item] = true;
        search->stale[search->stale_count++] = item;
    }
}

// Marks each item that this node's option affects. The option must be selected just now: each
// hidden option then hangs in one column only, so this costs no more than selecting did.
static void mark_neighbors(Search *search, int node)
{
    if (search->shortest.players == 0)
        return;
    const LinkNode *nodes = search->links.nodes;
    int member = node;
    do {
        int item = nodes[member].item;
        mark_stale(search, item);
        for (int row = nodes[item].down; row != item; row = nodes[row].down)
            for (int other = nodes[row].right; other != row; other = nodes[other].right)
                mark_stale(search, nodes[other].item);
        member = nodes[member].right;
    } while (member != node);
}

static Search search_new(const Instance *instance)
{
    Search search = {
        .links = links_new(instance),
        .primary_count = instance->primary_count,
        .path = cover_alloc(instance->primary_count, sizeof(int)),
        .options = cover_alloc(instance->primary_count, sizeof(int)),
    };
    if (instance->primary_count > LONG_LIST) {
        search.shortest = tournament_new(instance->primary_count);
        search.stale = cover_alloc(instance->primary_count, sizeof(int));
        search.is_stale = cover_alloc(instance->primary_count, sizeof(bool));
        for (int item = 0; item < instance->primary_count; item++)
            mark_stale(&search, item);
    }
    return search;
}

static void search_free(Search *search)
{
    links_free(&search->links);
    tournament_free(&search->shortest);
    free(search->stale);
    free(search->is_stale);
    free(search->path);
    free(search->options);
}

static int choose(Search *search)
{
    if (search->shortest.players == 0)
        return links_choose(&search->links);
    const LinkNode *nodes = search->links.nodes;
    while (search->stale_count > 0) {
        int item = search->stale[--search->stale_count];
        bool is_listed = nodes[nodes[item].left].right == item;
        search->is_stale[item] = false;
        tournament_set(&search->shortest, item,
                       is_listed ? search->links.lengths[item] : TOURNAMENT_OUT);
    }
    return tournament_winner(&search->shortest);
}

// Goes one level down, by selecting this node's option. The node's own item is covered.
static void push(Search *search, int node)
{
    search->path[search->depth] = node;
    search->options[search->depth] = search->links.nodes[node].option;
    search->depth++;
    links_select(&search->links, node);
    mark_neighbors(search, node);
}

// Goes up until some level has an option left to try, and returns that option's node.
// Returns LINKS_NONE when there is no such level, which ends the search.
static int backtrack(Search *search)
{
    const LinkNode *nodes = search->links.nodes;
    while (search->depth > 0) {
        int node = search->path[--search->depth];
        int item = nodes[node].item;
        mark_neighbors(search, node);
        links_unselect(&search->links, node);
        if (nodes[node].down != item)
            return nodes[node].down;
        links_uncover(&search->links, item);
    }
    return LINKS_NONE;
}
// solution: end

uint64_t links_search(const Instance *instance, CoverVisitor visit, void *context)
{
    // solution: begin
    // stub: // TODO: link up the instance, search it, and free what you allocated.
    // stub: (void)instance;
    // stub: (void)visit;
    // stub: (void)context;
    // stub: return 0;
    Search search = search_new(instance);
    const LinkNode *nodes = search.links.nodes;
    uint64_t found = 0;
    for (;;) {
        int item = choose(&search);
        if (item == LINKS_NONE) {
            found++;
            if (visit != NULL && !visit(context, search.options, search.depth))
                break;
        }
        bool has_options = item != LINKS_NONE && nodes[item].down != item;
        if (has_options)
            links_cover(&search.links, item);
        int node = has_options ? nodes[item].down : backtrack(&search);
        if (node == LINKS_NONE)
            break;
        push(&search, node);
    }
    search_free(&search);
    return found;
    // solution: end
}
