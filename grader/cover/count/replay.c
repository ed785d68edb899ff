#include "cover/count/replay.h"

#include "base/fatal.h"

#include <limits.h>

enum {
    MOST_NODES = 128,
    MOST_STEPS = 20000
};

typedef enum {
    LEFT,
    RIGHT,
    UP,
    DOWN
} Way;

typedef enum {
    FIRST_FEWEST,
    LAST_FEWEST,
    FIRST_LISTED
} Preference;

// Which lengths end the scan for an item, or make the chosen item a dead end.
typedef enum {
    NO_LENGTH,
    ZERO,
    SMALL
} Trigger;

typedef struct {
    int next[MOST_NODES][4]; // By Way. The opposite of a way is way ^ 1.
    int item[MOST_NODES];
    long length[MOST_NODES];
    int root;
    ReplaySlip slip;
    Preference preference;
    Trigger scan_ends;
    Trigger dead_end;
    long steps;
    long count;
} Replay;

// A faulty list may never lead back to its start, so every step is paid for.
static bool walk(Replay *replay, int *node, Way way, int start)
{
    *node = replay->next[*node][way];
    return *node != start && ++replay->steps < MOST_STEPS;
}

static void relink(Replay *replay, int node, Way way, bool is_in)
{
    int ahead = replay->next[node][way];
    int behind = replay->next[node][way ^ 1];
    replay->next[behind][way] = is_in ? node : ahead;
    replay->next[ahead][way ^ 1] = is_in ? node : behind;
}

static void append(Replay *replay, int head, int node, Way way)
{
    replay->next[node][way] = head;
    replay->next[node][way ^ 1] = replay->next[head][way ^ 1];
    relink(replay, node, way, true);
}

static void build(Replay *replay, const Instance *instance)
{
    replay->root = instance->item_count;
    if (replay->root + 1 + instance->entry_count > MOST_NODES)
        fatal("an instance is too large to replay");
    for (int node = 0; node < MOST_NODES; node++)
        for (int way = LEFT; way <= DOWN; way++)
            replay->next[node][way] = node;
    for (int item = 0; item < instance->item_count; item++) {
        replay->item[item] = item;
        if (item < instance->primary_count)
            append(replay, replay->root, item, RIGHT);
    }
    for (int option = 0; option < instance->option_count; option++) {
        int first = instance->starts[option];
        for (int entry = first; entry < instance->starts[option + 1]; entry++) {
            int node = replay->root + 1 + entry;
            replay->item[node] = instance->entries[entry];
            replay->length[replay->item[node]]++;
            append(replay, replay->item[node], node, DOWN);
            if (entry != first)
                append(replay, replay->root + 1 + first, node, RIGHT);
        }
    }
}

static void shift(Replay *replay, int item, bool is_in)
{
    ReplaySlip slip = replay->slip;
    int gain = slip == REPLAY_LENGTHS_FALL ? -1 : slip < REPLAY_LENGTHS_KEPT;
    relink(replay, item, RIGHT, is_in);
    for (int row = item; walk(replay, &row, is_in ? UP : DOWN, item);) {
        for (int node = row; walk(replay, &node, RIGHT, row);) {
            relink(replay, node, DOWN, is_in);
            replay->length[replay->item[node]] += is_in ? gain : -1;
        }
    }
}

static long length_of(const Replay *replay, int item)
{
    long length = replay->length[item];
    return length < 0 && replay->slip == REPLAY_LENGTHS_WRAP ? length + INT_MAX : length;
}

static bool triggers(Trigger trigger, long length, long small)
{
    return (trigger == ZERO && length == 0) || (trigger == SMALL && length <= small);
}

static int choose(Replay *replay)
{
    int best = replay->next[replay->root][RIGHT];
    for (int item = best; replay->preference != FIRST_LISTED &&
                          !triggers(replay->scan_ends, length_of(replay, best), 1) &&
                          walk(replay, &item, RIGHT, replay->root);)
        if (length_of(replay, item) <
            length_of(replay, best) + (replay->preference == LAST_FEWEST))
            best = item;
    return best;
}

static void search(Replay *replay, int depth)
{
    if (depth > replay->root)
        replay->steps = MOST_STEPS;
    if (replay->next[replay->root][RIGHT] == replay->root) {
        replay->count++;
        return;
    }
    int item = choose(replay);
    if (triggers(replay->dead_end, length_of(replay, item), 0))
        return;
    bool whole_row = replay->slip == REPLAY_WHOLE_ROW;
    Way back = replay->slip < REPLAY_LENGTHS_KEPT ? RIGHT : LEFT;
    if (!whole_row)
        shift(replay, item, false);
    for (int row = item; walk(replay, &row, DOWN, item);) {
        if (whole_row)
            shift(replay, item, false);
        for (int node = row; walk(replay, &node, RIGHT, row);)
            shift(replay, replay->item[node], false);
        search(replay, depth + 1);
        if (whole_row)
            shift(replay, item, true);
        for (int node = row; walk(replay, &node, back, row);)
            shift(replay, replay->item[node], true);
    }
    if (!whole_row)
        shift(replay, item, true);
}

long cover_replay(const Instance *instance, ReplaySlip slip, int style)
{
    Replay replay = {
        .slip = slip,
        .preference = (Preference)(style % 3),
        .scan_ends = (Trigger)(style / 3 % 3),
        .dead_end = (Trigger)(style / 9),
    };
    build(&replay, instance);
    search(&replay, 0);
    return replay.steps < MOST_STEPS ? replay.count : REPLAY_LOST;
}
