// Dancing links with pointers and recursion, standing alone. A test defines FAULT to break it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NONE,
    FORWARDS,
    LENGTHS_AND_SHORTCUT,
    LENGTHS,
    ROWS_STAY,
    SECONDARY_LISTED,
    NEVER_UNCOVERS
};
#ifndef FAULT
#define FAULT NONE
#endif
static const int fault = FAULT;

typedef struct Node {
    struct Node *l, *r, *u, *d, *c;
    int size;
} Node;

static Node root, pool[200000], *next = pool;
static char *names[20000], line[400000];

static void cover(Node *c)
{
    c->r->l = c->l;
    c->l->r = c->r;
    for (Node *i = c->d; i != c && fault != ROWS_STAY; i = i->d)
        for (Node *j = i->r; j != i; j = j->r)
            j->d->u = j->u, j->u->d = j->d, j->c->size--;
}

static void uncover(Node *c)
{
    for (Node *i = c->u; i != c && fault != ROWS_STAY; i = i->u)
        for (Node *j = i->l; j != i; j = j->l) {
            j->c->size += fault != LENGTHS && fault != LENGTHS_AND_SHORTCUT;
            j->d->u = j->u->d = j;
        }
    c->r->l = c->l->r = c;
}

static long search(void)
{
    if (root.r == &root)
        return 1;
    Node *c = root.r;
    for (Node *j = c->r; j != &root; j = j->r)
        if (j->size < c->size)
            c = j;
    if (fault != LENGTHS && c->size == 0)
        return 0;
    long total = 0;
    cover(c);
    for (Node *r = c->d; r != c; r = r->d) {
        for (Node *j = r->r; j != r; j = j->r)
            cover(j->c);
        total += search();
        for (Node *j = fault == FORWARDS ? r->r : r->l; j != r && fault != NEVER_UNCOVERS;
             j = fault == FORWARDS ? j->r : j->l)
            uncover(j->c);
    }
    uncover(c);
    return total;
}

static Node *add_after(Node *left)
{
    Node *n = next++;
    n->u = n->d = n->l = n->r = n;
    if (left != NULL)
        n->l = left, n->r = left->r, left->r->l = n, left->r = n;
    return n;
}

int main(void)
{
    static char header[sizeof line];
    int count = 0, primary = 1, at = 0;
    root.l = root.r = &root;
    if (fgets(header, sizeof header, stdin) == NULL)
        return 1;
    for (char *w = strtok(header, " \n"); w != NULL; w = strtok(NULL, " \n")) {
        if (*w == '|') {
            primary = fault == SECONDARY_LISTED;
        } else {
            names[count++] = w;
            add_after(primary ? root.l : NULL);
        }
    }
    while (count > 0 && fgets(line, sizeof line, stdin) != NULL) {
        Node *n = NULL;
        for (char *w = strtok(line, " \n"); w != NULL; w = strtok(NULL, " \n")) {
            while (strcmp(names[at], w) != 0)
                at = (at + 1) % count;
            Node *c = &pool[at];
            n = add_after(n);
            n->c = c, n->d = c, n->u = c->u, c->u->d = n, c->u = n, c->size++;
        }
    }
    printf("%ld\n", search());
    return 0;
}
