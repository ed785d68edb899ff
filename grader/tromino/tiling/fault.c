// Finding what is wrong with a floor, and saying it.
#include "tromino/tiling/floor.h"

#include <stdlib.h>

enum {
    DIGIT_BITS = 11,
    DIGIT_VALUES = 1 << DIGIT_BITS
};

static size_t digit_of(int64_t number, int shift)
{
    return (uint64_t)number >> shift & (DIGIT_VALUES - 1);
}

// A radix sort, so that no choice of tile numbers can make the checker slow.
uint16_t *tiling_floor_sort(const TilingFloor *floor)
{
    int total = floor->side * floor->side;
    const int64_t *cells = floor->cells;
    uint16_t *order = tiling_alloc((size_t)total, sizeof *order);
    uint16_t *spare = tiling_alloc((size_t)total, sizeof *spare);
    int64_t varying = 0;
    for (int cell = 0; cell < total; cell++) {
        order[cell] = (uint16_t)cell;
        varying |= cells[cell] ^ cells[0];
    }
    for (int shift = 0; shift < 64; shift += DIGIT_BITS) {
        if (digit_of(varying, shift) == 0)
            continue;
        int starts[DIGIT_VALUES + 1] = {0};
        for (int cell = 0; cell < total; cell++)
            starts[digit_of(cells[cell], shift) + 1]++;
        for (int digit = 1; digit < DIGIT_VALUES; digit++)
            starts[digit] += starts[digit - 1];
        for (int i = 0; i < total; i++)
            spare[starts[digit_of(cells[order[i]], shift)]++] = order[i];
        uint16_t *sorted = spare;
        spare = order;
        order = sorted;
    }
    free(spare);
    return order;
}

static bool are_close(int side, int one, int two)
{
    return abs(one / side - two / side) <= 1 && abs(one % side - two % side) <= 1;
}

bool tiling_is_l(int side, int one, int two, int three)
{
    // Three cells that touch pairwise, by side or corner, lie in one 2 x 2 square.
    return are_close(side, one, two) && are_close(side, one, three) &&
           are_close(side, two, three);
}

static TilingFlaw flaw_of_group(const TilingFloor *floor, const uint16_t *members, int count)
{
    int64_t number = floor->cells[members[0]];
    if (number <= 0)
        return number < 0 ? TILING_NEGATIVE : TILING_BARE;
    if (count != 3)
        return TILING_WRONG_COUNT;
    return tiling_is_l(floor->side, members[0], members[1], members[2]) ? TILING_SOUND
                                                                        : TILING_NOT_AN_L;
}

static bool comes_before(TilingFault one, TilingFault other)
{
    if (one.flaw == TILING_SOUND || other.flaw == TILING_SOUND)
        return one.flaw != TILING_SOUND;
    return one.flaw != other.flaw ? one.flaw < other.flaw : one.cell < other.cell;
}

TilingFault tiling_find_fault(const TilingFloor *floor, int pillar, TilingFlaw *flaws)
{
    int total = floor->side * floor->side;
    uint16_t *order = tiling_floor_sort(floor);
    TilingFault first = {TILING_SOUND, 0};
    for (int start = 0, end = 0; start < total; start = end) {
        int64_t number = floor->cells[order[start]];
        while (end < total && floor->cells[order[end]] == number)
            end++;
        TilingFlaw flaw = flaw_of_group(floor, order + start, end - start);
        for (int i = start; i < end && (flaw != TILING_SOUND || flaws != NULL); i++) {
            TilingFault fault = {flaw, order[i]};
            if (fault.cell == pillar)
                fault.flaw = number == 0 ? TILING_SOUND : TILING_PILLAR_COVERED;
            if (flaws != NULL)
                flaws[fault.cell] = fault.flaw;
            if (comes_before(fault, first))
                first = fault;
        }
    }
    free(order);
    return floor->cells[pillar] != 0 ? (TilingFault){TILING_PILLAR_COVERED, pillar} : first;
}

Judgement tiling_explain(const TilingFloor *floor, int pillar, TilingFault fault)
{
    if (fault.flaw == TILING_SOUND)
        return accepted();
    int row = fault.cell / floor->side + 1, column = fault.cell % floor->side + 1, count = 0;
    for (int cell = 0; cell < floor->side * floor->side; cell++)
        count += floor->cells[cell] == floor->cells[fault.cell];
    char number[28];
    tiling_floor_spell(floor, fault.cell, number, sizeof number);
    switch (fault.flaw) {
    case TILING_PILLAR_COVERED:
        return rejected(
            VERDICT_WA,
            "The pillar is at row %d, column %d, so that cell must be 0, but it is %s.", row,
            column, number);
    case TILING_NEGATIVE:
        return rejected(
            VERDICT_WA,
            "The cell at row %d, column %d is %s, but tile numbers must be positive.", row,
            column, number);
    case TILING_BARE:
        return rejected(
            VERDICT_WA,
            "No tile covers row %d, column %d. The floor has %d zeros, but only the "
            "pillar at row %d, column %d may be 0.",
            row, column, count, pillar / floor->side + 1, pillar % floor->side + 1);
    case TILING_WRONG_COUNT:
        return rejected(
            VERDICT_WA,
            "Tile %s, at row %d, column %d, covers %d cell%s, but a tile must cover "
            "exactly 3.",
            number, row, column, count, count == 1 ? "" : "s");
    default:
        return rejected(
            VERDICT_WA,
            "The three cells of tile %s, the first at row %d, column %d, do not form "
            "an L.",
            number, row, column);
    }
}
