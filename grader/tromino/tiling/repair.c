#include "tromino/tiling/repair.h"

#include "base/fatal.h"
#include "tromino/tiling/reading.h"

#include <stdlib.h>
#include <string.h>

// `square` is the square's corner and `hole` its occupied cell, both as indices.
static void induce(TilingFloor *floor, int square, int size, int hole, int64_t *count)
{
    if (size == 1)
        return;
    int side = floor->side, half = size / 2;
    int occupied = 2 * ((hole - square) / side >= half) + ((hole - square) % side >= half);
    int64_t number = ++*count;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int step = quadrant / 2 * side + quadrant % 2;
        int center = square + (half - 1) * (side + 1) + step;
        if (quadrant != occupied)
            floor->cells[center] = number;
        induce(floor, square + half * step, half, quadrant == occupied ? hole : center, count);
    }
}

TilingFloor tiling_by_induction(TilingTask task)
{
    TilingFloor floor = tiling_floor_new(task.side);
    int64_t count = 0;
    induce(&floor, 0, task.side, tiling_pillar(task), &count);
    return floor;
}

bool tiling_is_last_level(const TilingFloor *floor, int cell)
{
    // Flipping the lowest bit of the row or of the column stays in the square.
    const int64_t *cells = floor->cells;
    int side = floor->side;
    int alike = (cells[cell ^ 1] == cells[cell]) + (cells[cell ^ side] == cells[cell]) +
                (cells[cell ^ side ^ 1] == cells[cell]);
    return cells[cell] > 0 && alike == 2;
}

bool tiling_is_part_of_induction(const TilingFloor *floor, TilingTask task)
{
    TilingFloor model = tiling_by_induction(task);
    const int64_t *cells = floor->cells, *due = model.cells;
    bool agrees = true;
    for (int one = 0; one < task.side * task.side; one++)
        for (int other = 0; other < one && cells[one] > 0; other++)
            if (cells[other] > 0 && due[one] != 0 && due[other] != 0)
                agrees &= (cells[one] == cells[other]) == (due[one] == due[other]);
    tiling_floor_free(&model);
    return agrees;
}

// Whether each of the induction's tiles shows one number, though others may show it too.
static bool follows_induction(const TilingFloor *floor, TilingTask task)
{
    TilingFloor model = tiling_by_induction(task);
    int total = task.side * task.side;
    int *seen_at = must_alloc((size_t)total, sizeof *seen_at); // For each tile: a cell plus 1.
    bool follows = true;
    for (int cell = 0; cell < total && follows; cell++) {
        int *seen = &seen_at[model.cells[cell]];
        follows = *seen == 0 || floor->cells[*seen - 1] == floor->cells[cell];
        *seen = cell + 1;
    }
    free(seen_at);
    tiling_floor_free(&model);
    return follows;
}

// A counter in a narrow type wraps, and so comes past 0 again and again.
static bool has_wrapped(int zeros, int total)
{
    return total > 3 * UINT8_MAX && zeros * 64 < total;
}

bool tiling_is_sound(const TilingFloor *floor, TilingTask task, unsigned *slips)
{
    int total = task.side * task.side, pillar = tiling_pillar(task), zeros = 0, negatives = 0;
    TilingFloor mended = tiling_floor_new(task.side);
    for (int cell = 0; cell < total; cell++) {
        int64_t number = floor->cells[cell];
        zeros += cell != pillar && number == 0;
        negatives += cell != pillar && number < 0;
        mended.cells[cell] = cell == pillar ? 0 : number == 0 ? INT64_MAX : number;
    }
    bool is_valid = tiling_find_fault(&mended, pillar, NULL).flaw == TILING_SOUND;
    tiling_floor_free(&mended);

    unsigned found = floor->cells[pillar] != 0 ? SLIP_PILLAR_MARK : 0;
    bool wraps = !is_valid && zeros > 0 && has_wrapped(zeros, total);
    if (zeros > 0 && !wraps)
        found |= SLIP_TILE_ZERO;
    if (!is_valid) {
        if (((zeros > 3 || negatives > 0) && !wraps) || !follows_induction(floor, task))
            return false;
        found |= SLIP_SHARED_NUMBER;
    }
    *slips |= found;
    return true;
}
