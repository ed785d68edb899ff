#include "tromino/tiling/match.h"

#include <stdlib.h>
#include <string.h>

// Gives each group a tile of its own, by augmenting paths from the tiles.
typedef struct {
    const ModelTarget *target;
    const ModelRun *run;
    short owners[MODEL_MAX_CELLS + 1]; // For each group: its tile plus 1.
    short visits[MODEL_MAX_CELLS + 1]; // For each group: the last search that tried it.
    short search;
} Matching;

void model_target(ModelTarget *target, const TilingFloor *floor, TilingTask task, int64_t mark)
{
    memset(target, 0, sizeof *target);
    target->task = task;
    uint16_t *order = tiling_floor_sort(floor);
    int64_t previous = 0;
    for (int i = 0; i < task.side * task.side; i++) {
        int cell = order[i];
        int64_t number = floor->cells[cell];
        bool is_pillar = cell == tiling_pillar(task);
        if (number <= 0 || (is_pillar && number == mark)) {
            target->is_bare[cell] = !is_pillar;
            continue;
        }
        target->group_count += number != previous;
        previous = number;
        target->groups[cell] = (short)target->group_count;
        target->sizes[target->group_count]++;
    }
    free(order);
}

static bool claim(Matching *matching, int index)
{
    const ModelTile *tile = &matching->run->tiles[index];
    for (int i = 0; i < tile->count; i++) {
        int group = model_whole_group(matching->target, tile, i);
        if (group == 0 || matching->visits[group] == matching->search)
            continue;
        matching->visits[group] = matching->search;
        if (matching->owners[group] == 0 || claim(matching, matching->owners[group] - 1)) {
            matching->owners[group] = (short)(index + 1);
            return true;
        }
    }
    return false;
}

int model_match(const ModelBug *bug, ModelStyle *style, const ModelTarget *target)
{
    ModelRun run;
    if (!model_run(bug, style, target->task, target, &run))
        return -1;
    Matching matching; // Only the part in use is cleared.
    matching.target = target;
    matching.run = &run;
    memset(matching.owners, 0, ((size_t)target->group_count + 1) * sizeof(short));
    memset(matching.visits, 0, ((size_t)target->group_count + 1) * sizeof(short));
    int spare_tiles = run.tile_count - target->group_count, hidden = 0;
    for (int i = 0; i < run.tile_count && spare_tiles >= 0; i++) {
        matching.search = (short)(i + 1);
        spare_tiles -= !claim(&matching, i);
        hidden += run.tiles[i].count;
    }
    for (int group = 1; group <= target->group_count; group++)
        hidden -= target->sizes[group];
    return spare_tiles >= 0 ? hidden : -1;
}
