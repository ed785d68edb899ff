// Proved when one scan and one order of shapes lay the tiles of every floor.
#include "tromino/tiling/greedy.h"

enum {
    ENOUGH_TILES = 10
};

// It gave up, or searched on forever; it did not just break.
static bool gave_up(Probe *probe, const Trial *trial)
{
    if (trial->judgement.verdict != VERDICT_RE)
        return true;
    const Trial *checked = probe_run(probe, BUILD_SANITIZED, trial->test.input);
    CrashKind kind = (checked != NULL ? checked : trial)->crash.kind;
    return kind != CRASH_BAD_POINTER && kind != CRASH_STACK_OVERFLOW;
}

// Greed leaves cells bare, but what it lays are Ls.
static bool has_crooked_tile(const TilingFloor *floor)
{
    int total = floor->side * floor->side;
    for (int first = 0; first < total; first++) {
        int cells[3], count = 0;
        for (int cell = 0; cell < total; cell++)
            if (floor->cells[cell] == floor->cells[first] && count++ < 3)
                cells[count - 1] = cell;
        if (floor->cells[first] > 0 && count == 3 &&
            !tiling_is_l(floor->side, cells[0], cells[1], cells[2]))
            return true;
    }
    return false;
}

static bool detect(Probe *probe, Finding *finding)
{
    static const int more[][3] = {{2, 1, 4}, {2, 1, 1}, {2, 4, 1}, {2, 4, 4},
                                  {2, 2, 2}, {2, 3, 3}, {3, 7, 6}, {4, 9, 8}};
    (void)finding;
    const Trial *smallest = probe_smallest(probe);
    if (smallest == NULL || probe_named(probe, NULL) || tiling_small_floors_are_sound(probe))
        return false;
    const TilingSample *samples[TILING_SMALL_FLOORS + COUNT_OF(more)];
    size_t count = 0;
    bool is_stuck = false;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const int *input = more[i < TILING_SMALL_FLOORS ? 0 : i - TILING_SMALL_FLOORS];
        const TilingSample *sample = tiling_sample(
            probe, i < TILING_SMALL_FLOORS ? tiling_small_floor((int)i)
                                           : tiling_task(input[0], input[1], input[2]));
        if (sample->is_read && has_crooked_tile(&sample->floor))
            return false;
        if (sample->is_read)
            samples[count++] = sample;
        is_stuck |= sample->is_read && !sample->is_sound;
    }
    return tiling_greedy_tiles(samples, count) >= ENOUGH_TILES &&
           (is_stuck || (tiling_first_failing_k(probe) <= 2 &&
                         !tiling_sample(probe, tiling_trial_task(smallest))->is_read &&
                         gave_up(probe, smallest)));
}

const Mistake tiling_greedy = {
    .id = "greedy",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 100,
    .message = "The program lays the first L that fits at each free cell, and never looks "
               "ahead. That walls in cells which no L can cover.",
    .lesson = "tromino/1-by-hand",
    .section = "Row by row gets stuck",
    .detect = detect,
    .basis = BASIS_IDEA,
};
