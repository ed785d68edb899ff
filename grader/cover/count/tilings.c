#include "cover/count/tilings.h"

#include "base/fatal.h"
#include "cover/polyominoes/model.h"

#include <stdlib.h>

enum {
    NO_CELL = -1
};

static const Shape domino = {'D', 2, {{0, 0}, {0, 1}}};

static void add_placements(Instance *instance, TilingBoard board, const int *cell_items,
                           PolyominoMask shape, int piece_item)
{
    for (int corner = 0; corner < board.rows * board.columns; corner++) {
        int items[SHAPE_MAX_CELLS + 1];
        int size = 0;
        bool fits = true;
        if (piece_item != NO_CELL)
            items[size++] = piece_item;
        for (int bit = 0; fits && shape >> bit != 0; bit++) {
            if ((shape >> bit & 1) == 0)
                continue;
            int row = corner / board.columns + bit / POLYOMINO_BOX;
            int column = corner % board.columns + bit % POLYOMINO_BOX;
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
    bool is_pentomino = piece_size == SHAPE_MAX_CELLS;
    for (int i = 0; i < (is_pentomino ? PENTOMINO_COUNT : 1); i++) {
        const Shape *piece = is_pentomino      ? &pentominoes[i]
                             : piece_size == 2 ? &domino
                                               : &l_tromino;
        int piece_item =
            is_pentomino ? instance_add_primary(instance, "%c", piece->name) : NO_CELL;
        for (int pose = 0; pose < SHAPE_MAX_ORIENTATIONS; pose++)
            if (polyomino_pose_is_new(piece, pose))
                add_placements(instance, board, cell_items, polyomino_pose(piece, pose),
                               piece_item);
    }
    free(cell_items);
}
