#include "cover/count_tilings.h"

#include "base/fatal.h"

#include <stdlib.h>
#include <string.h>

enum {
    FRAME = 5, // Every piece fits in a square of this side, so a shape is 25 bits.
    SYMMETRIES = 8,
    NO_CELL = -1
};

typedef struct {
    char name;
    const char *cells; // A row digit and a column digit for each.
} Outline;

static const Outline outlines[] = {
    {'D', "0001"},       {'L', "001011"},     {'F', "0102101121"}, {'I', "0001020304"},
    {'L', "0010203031"}, {'N', "0111202130"}, {'P', "0001101120"}, {'T', "0001021121"},
    {'U', "0002101112"}, {'V', "0010202122"}, {'W', "0010112122"}, {'X', "0110111221"},
    {'Y', "0110112131"}, {'Z', "0001112122"},
};

// The piece under one of the square's symmetries, pushed into the frame's top left corner.
static uint32_t oriented(const Outline *outline, int symmetry)
{
    const uint32_t top_row = 0x1F;
    const uint32_t left_column = 0x108421;
    uint32_t shape = 0;
    for (const char *cell = outline->cells; *cell != '\0'; cell += 2) {
        int row = symmetry & 1 ? FRAME - 1 - (cell[0] - '0') : cell[0] - '0';
        int column = symmetry & 2 ? FRAME - 1 - (cell[1] - '0') : cell[1] - '0';
        shape |= 1U << (symmetry & 4 ? column * FRAME + row : row * FRAME + column);
    }
    while ((shape & top_row) == 0)
        shape >>= FRAME;
    while ((shape & left_column) == 0)
        shape >>= 1;
    return shape;
}

static void add_placements(Instance *instance, TilingBoard board, const int *cell_items,
                           uint32_t shape, int piece_item)
{
    for (int corner = 0; corner < board.rows * board.columns; corner++) {
        int items[FRAME + 1];
        int size = 0;
        bool fits = true;
        if (piece_item != NO_CELL)
            items[size++] = piece_item;
        for (int bit = 0; fits && bit < FRAME * FRAME; bit++) {
            if ((shape >> bit & 1) == 0)
                continue;
            int row = corner / board.columns + bit / FRAME;
            int column = corner % board.columns + bit % FRAME;
            fits = row < board.rows && column < board.columns &&
                   cell_items[row * board.columns + column] != NO_CELL;
            if (fits)
                items[size++] = cell_items[row * board.columns + column];
        }
        if (fits)
            instance_add_option(instance, items, size);
    }
}

static int *add_cells(Instance *instance, TilingBoard board)
{
    int *cell_items = must_alloc((size_t)board.rows * board.columns, sizeof *cell_items);
    int top = (board.rows - board.hole) / 2;
    int left = (board.columns - board.hole) / 2;
    for (int row = 0; row < board.rows; row++) {
        for (int column = 0; column < board.columns; column++) {
            bool in_hole = row >= top && row < top + board.hole && column >= left &&
                           column < left + board.hole;
            cell_items[row * board.columns + column] =
                in_hole ? NO_CELL : instance_add_primary(instance, "%d,%d", row, column);
        }
    }
    return cell_items;
}

void cover_tiling_build(Instance *instance, TilingBoard board, int piece_size)
{
    int *cell_items = add_cells(instance, board);
    for (size_t i = 0; i < COUNT_OF(outlines); i++) {
        const Outline *outline = &outlines[i];
        if ((int)strlen(outline->cells) != 2 * piece_size)
            continue;
        int piece_item =
            piece_size == FRAME ? instance_add_primary(instance, "%c", outline->name) : NO_CELL;
        uint32_t shapes[SYMMETRIES];
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            shapes[symmetry] = oriented(outline, symmetry);
            int first = 0;
            while (shapes[first] != shapes[symmetry])
                first++;
            if (first == symmetry)
                add_placements(instance, board, cell_items, shapes[symmetry], piece_item);
        }
    }
    free(cell_items);
}
