#include "turtle/escape/par.h"

#include "base/fatal.h"
#include "turtle/herd.h"

#include <stdlib.h>

typedef struct {
    int cells;
    uint64_t hash;
    int number;
} Rank;

// Equal sets end up side by side.
static int compare_ranks(const void *left, const void *right)
{
    const Rank *one = left, *other = right;
    if (one->cells != other->cells)
        return one->cells - other->cells;
    return (one->hash > other->hash) - (one->hash < other->hash);
}

static Rank rank_of(const Ground *ground, const Herd *herd, int number)
{
    uint64_t hash = 0;
    for (int row = 0; row < ground->rows; row++)
        hash = (hash ^ hash >> 29 ^ herd->rows[row]) * 0x9E3779B97F4A7C15U;
    return (Rank){herd_count(ground, herd), hash, number};
}

int turtle_par(const Maze *maze, ParDirection direction, int width, int limit)
{
    Ground ground = ground_of(maze);
    size_t room = (size_t)width * DIRECTION_COUNT;
    Herd *parents = must_alloc(room, sizeof *parents);
    Herd *children = must_alloc(room, sizeof *children);
    Rank *ranks = must_alloc(room, sizeof *ranks);
    parents[0] = ground.floor;
    ranks[0] = rank_of(&ground, &parents[0], 0);

    int length = 0;
    for (int kept = 1; ranks[0].cells > 0 && length <= limit; length++) {
        int count = kept * DIRECTION_COUNT;
        for (int i = 0; i < count; i++)
            children[i] = parents[ranks[i / DIRECTION_COUNT].number];
        for (int i = 0; i < count; i++) {
            (direction == PAR_FORWARD ? herd_push : herd_pull)(&ground, &children[i],
                                                               i % DIRECTION_COUNT);
            ranks[i] = rank_of(&ground, &children[i], i);
        }
        qsort(ranks, (size_t)count, sizeof *ranks, compare_ranks);
        kept = 1;
        for (int i = 1; i < count && kept < width; i++)
            if (compare_ranks(&ranks[i], &ranks[kept - 1]) != 0)
                ranks[kept++] = ranks[i];
        Herd *spare = parents;
        parents = children;
        children = spare;
    }
    free(parents);
    free(children);
    free(ranks);
    return length <= limit ? length : -1;
}
