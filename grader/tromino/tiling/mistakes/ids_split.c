// Proved when the tiles lie right, but the three cells of one do not agree on its number.
#include "tromino/tiling/recursion.h"
#include "tromino/tiling/repair.h"

// Whether the floor is a tiling once each three consecutive numbers are read as one.
static bool counts_cells(const TilingSample *sample)
{
    const int64_t *cells = sample->floor.cells;
    int total = sample->task.side * sample->task.side, pillar = tiling_pillar(sample->task);
    int64_t least = INT64_MAX;
    for (int cell = 0; cell < total; cell++)
        if (cell != pillar && cells[cell] < least)
            least = cells[cell];
    TilingFloor mended = tiling_floor_new(sample->task.side);
    for (int cell = 0; cell < total && least >= 0; cell++)
        mended.cells[cell] = cell == pillar ? 0 : (cells[cell] - least) / 3 + 1;
    bool is_tiling = tiling_find_fault(&mended, pillar, NULL).flaw == TILING_SOUND;
    tiling_floor_free(&mended);
    return is_tiling;
}

// Whether a central tile's cell has the number of a last tile in another square of side 2.
// That of its own square would only show that the last tile was laid over it.
static bool borrows_a_number(const TilingFloor *floor, const TilingFloor *model)
{
    int total = floor->side * floor->side, in_square = floor->side | 1;
    for (int cell = 0; cell < total; cell++) {
        if (model->cells[cell] == 0 || tiling_is_last_level(model, cell))
            continue;
        for (int other = 0; other < total; other++)
            if (floor->cells[other] == floor->cells[cell] &&
                tiling_is_last_level(model, other) && (other | in_square) != (cell | in_square))
                return true;
    }
    return false;
}

// Whether no cell is bare, and the tiles of the last level, which no call interrupts, are the
// induction's. Only the central tiles' own cells are then left for them.
static bool splits_central_tiles(const TilingSample *sample)
{
    TilingFloor model = tiling_by_induction(sample->task);
    TilingFloor last_level = tiling_floor_new(model.side);
    bool is_covered = true;
    for (int cell = 0; cell < model.side * model.side; cell++) {
        is_covered &= model.cells[cell] == 0 || sample->floor.cells[cell] > 0;
        if (tiling_is_last_level(&model, cell))
            last_level.cells[cell] = sample->floor.cells[cell];
    }
    bool splits = is_covered && tiling_is_part_of_induction(&last_level, sample->task) &&
                  (sample->task.k < 3 || borrows_a_number(&sample->floor, &model));
    tiling_floor_free(&last_level);
    tiling_floor_free(&model);
    return splits;
}

static bool holds_on_small_floors(Probe *probe, bool (*holds)(const TilingSample *))
{
    int wrong = 0;
    for (int i = 0; i < TILING_SMALL_FLOORS; i++) {
        const TilingSample *sample = tiling_sample(probe, tiling_small_floor(i));
        if (!sample->is_read || !holds(sample))
            return false;
        wrong += !sample->is_sound;
    }
    return wrong > TILING_SMALL_FLOORS / 2;
}

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_smallest(probe) == NULL || probe_named(probe, "uninitialized") ||
        probe_named(probe, "greedy") || tiling_pattern(probe) != PATTERN_NONE)
        return false;
    if (!holds_on_small_floors(probe, counts_cells))
        return holds_on_small_floors(probe, splits_central_tiles);
    return finding_say(
        finding,
        "The tiles lie right, but the counter moves on for each cell. Take a number once "
        "for each tile, and write it into all three cells.");
}

const Mistake tiling_ids_split = {
    .id = "ids-split",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 205,
    .message = "The tiles lie right, but a central tile's cells get different numbers. The "
               "counter moves on during each recursive call: keep this tile's number in a "
               "local variable.",
    .lesson = "tromino/5-judge",
    .section = "Numbering the tiles",
    .detect = detect,
};
