/**
 * @file
 * Stage cover/3: Algorithm X on circular, doubly linked lists.
 * The lists are in `links.c`, and the search is in `search.c`.
 */
#ifndef COVER_LINKS_H
#define COVER_LINKS_H

#include "../given/instance.h"
#include "../given/tournament.h"

/** A number that is no item's and no option's. */
enum {
    LINKS_NONE = -1 /**< Not a valid index. */
};

/** A one of the matrix, an item's header, or the root. Links are indices of Links::nodes. */
typedef struct {
    int left;   /**< The node before it in its option; for a header, in the list of items. */
    int right;  /**< The node after it there. */
    int up;     /**< The node above it in its item's list. */
    int down;   /**< The node below it there. */
    int item;   /**< Its item, whose header is the node of that number. */
    int option; /**< Its option; #LINKS_NONE in a header. */
} LinkNode;

/**
 * The matrix as lists, each of them a circle.
 *
 * The nodes are the headers, one for each item; then the root; then the ones of the matrix,
 * option by option. The list of items runs through the root and the primary items that are
 * not yet covered. A secondary item's header is its own left and right neighbor.
 */
typedef struct {
    LinkNode *nodes; /**< All nodes. None is ever moved or freed during a search. */
    int node_count;  /**< How many are in use. */
    int root;        /**< The root's index, which equals the number of items. */
    int *lengths;    /**< For each item, how many nodes its list has besides the header. */
} Links;

/** Links up @p instance. Every list starts in the instance's order. */
Links links_new(const Instance *instance);

/** Frees what links_new() allocated. */
void links_free(Links *links);

/**
 * Takes @p item out of the list of items, and takes each of its options out of the lists of
 * that option's other items. The item's own list stays as it is.
 */
void links_cover(Links *links, int item);

/** Undoes the latest links_cover() that is not yet undone, which was of @p item. */
void links_uncover(Links *links, int item);

/** Covers the items of @p node's option, all but the item of @p node itself. */
void links_select(Links *links, int node);

/** Undoes links_select() of the same @p node. */
void links_unselect(Links *links, int node);

/**
 * An item of the list of items that has the fewest options, or #LINKS_NONE if that list is
 * empty. It may settle for an item with one option without looking on for one with none.
 */
int links_choose(const Links *links);

/**
 * Finds the covers of @p instance, and returns how many it found. Unless @p visit is null,
 * calls it with @p context for each one, and stops when it returns false; that cover counts.
 * Covers are counted one at a time, so 64 bits last for centuries.
 */
uint64_t links_search(const Instance *instance, CoverVisitor visit, void *context);

#endif
