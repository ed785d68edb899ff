/* Items by formula, and a recursive search of its own on the links of stage 3. */
#include "queens.h"

Instance queens_encode(int side)
{
    Instance in = {0};
    int n = side;
    int diagonals = n > 1 ? 2 * n - 3 : 0;
    for (int i = 0; i < 2 * n; i++)
        instance_add_primary(&in, "line%d", i);
    for (int i = 0; i < 2 * diagonals; i++)
        instance_add_secondary(&in, "diagonal%d", i);
    for (int s = 0; s < n * n; s++) {
        int r = s / n, c = s % n, k = 0, it[4];
        int down = c - r + n - 2, up = r + c - 1;
        if (down >= 0 && down < diagonals)
            it[k++] = 2 * n + down;
        if (up >= 0 && up < diagonals)
            it[k++] = 2 * n + diagonals + up;
        it[k++] = c;
        it[k++] = n + r;
        instance_add_option(&in, it, k);
    }
    return in;
}

static int size, limit, depth, path[128], covered[128];
static Board *result;

static int pick(const Links *l)
{
    int best = -1;
    for (int i = 0; i < limit; i++)
        if (!covered[i] && (best < 0 || l->lengths[i] < l->lengths[best]))
            best = i;
    return best;
}

static void mark(const Links *l, int node, int value)
{
    int x = node;
    do {
        covered[l->nodes[x].item] = value;
        x = l->nodes[x].right;
    } while (x != node);
}

static uint64_t go(Links *l)
{
    if (l->nodes[l->root].right == l->root) {
        *result = (Board){0};
        for (int i = 0; i < depth; i++)
            if (path[i] / size < size)
                result->queen[path[i] / size][path[i] % size] = true;
        return 1;
    }
    uint64_t total = 0;
    int item = pick(l);
    links_cover(l, item);
    for (int x = l->nodes[item].down; x != item; x = l->nodes[x].down) {
        path[depth++] = l->nodes[x].option;
        mark(l, x, 1);
        links_select(l, x);
        total += go(l);
        links_unselect(l, x);
        mark(l, x, 0);
        depth--;
    }
    links_uncover(l, item);
    return total;
}

uint64_t queens_solve(QueensInput input, Board *board)
{
    Instance direct = queens_encode(input.side), reduced = reduce_to_primary(&direct);
    Instance *in = input.reduced ? &reduced : &direct;
    size = input.side;
    limit = in->primary_count;
    result = board;
    Links l = links_new(in);
    uint64_t total = go(&l);
    links_free(&l);
    instance_free(&direct);
    instance_free(&reduced);
    return total;
}
