#include "cover/polyominoes/model.h"

#include "base/fatal.h"

#include <limits.h>
#include <stdlib.h>

PolyominoMask polyomino_pose(const Shape *shape, int pose)
{
    Offset cells[SHAPE_MAX_CELLS], least = {INT_MAX, INT_MAX};
    for (int i = 0; i < shape->size; i++) {
        int row = shape->cells[i].row;
        int column = pose < 4 ? shape->cells[i].column : -shape->cells[i].column;
        Offset turns[] = {{row, column}, {column, -row}, {-row, -column}, {-column, row}};
        cells[i] = turns[pose % 4];
        least.row = cells[i].row < least.row ? cells[i].row : least.row;
        least.column = cells[i].column < least.column ? cells[i].column : least.column;
    }
    PolyominoMask mask = 0;
    for (int i = 0; i < shape->size; i++) {
        int row = cells[i].row - least.row, column = cells[i].column - least.column;
        if (row >= POLYOMINO_BOX || column >= POLYOMINO_BOX)
            return 0;
        mask |= (PolyominoMask)1 << (POLYOMINO_BOX * row + column);
    }
    return mask;
}

static int piece_count(PieceSet set)
{
    return set == PIECES_TROMINOES ? 1 : PENTOMINO_COUNT;
}

static const Shape *piece_of(PieceSet set, int number)
{
    return set == PIECES_TROMINOES ? &l_tromino : &pentominoes[number];
}

int polyomino_size(PieceSet set)
{
    return piece_of(set, 0)->size;
}

const Shape *polyomino_identify(PieceSet set, const Shape *shape)
{
    if (shape->size != polyomino_size(set))
        return NULL;
    PolyominoMask mask = polyomino_pose(shape, 0);
    for (int number = 0; number < piece_count(set); number++)
        for (int pose = 0; pose < SHAPE_MAX_ORIENTATIONS; pose++)
            if (polyomino_pose(piece_of(set, number), pose) == mask)
                return piece_of(set, number);
    return NULL;
}

bool polyomino_pose_is_new(const Shape *piece, int pose)
{
    for (int earlier = 0; earlier < pose; earlier++)
        if (polyomino_pose(piece, earlier) == polyomino_pose(piece, pose))
            return false;
    return true;
}

static void add_placements(Instance *instance, const FloorPlan *plan, PolyominoMask mask,
                           int number)
{
    for (int at = 0; at < plan->rows * plan->columns; at++) {
        int items[SHAPE_MAX_CELLS + 1], size = 0;
        bool fits = true;
        for (int bit = 0; fits && mask >> bit != 0; bit++) {
            if ((mask >> bit & 1) == 0)
                continue;
            items[size] = plan_cell(plan, at / plan->columns + bit / POLYOMINO_BOX,
                                    at % plan->columns + bit % POLYOMINO_BOX);
            fits = items[size++] != PLAN_NO_CELL;
        }
        if (plan->pieces == PIECES_PENTOMINOES)
            items[size++] = plan->cell_count + number;
        if (fits)
            instance_add_option(instance, items, size);
    }
}

Instance polyomino_instance(const FloorPlan *plan)
{
    Instance instance = {0};
    for (int cell = 0; cell < plan->cell_count; cell++)
        instance_add_primary(&instance, "%d", cell);
    for (int number = 0; number < piece_count(plan->pieces); number++) {
        const Shape *piece = piece_of(plan->pieces, number);
        if (plan->pieces == PIECES_PENTOMINOES)
            instance_add_secondary(&instance, "%c", piece->name);
        for (int pose = 0; pose < SHAPE_MAX_ORIENTATIONS; pose++)
            if (polyomino_pose_is_new(piece, pose))
                add_placements(&instance, plan, polyomino_pose(piece, pose), number);
    }
    return instance;
}

typedef struct {
    const FloorPlan *plan;
    Instance instance;
    PolyominoSearch search;
} Keeper;

static bool keep(void *context, const int *options, int count)
{
    Keeper *keeper = context;
    if (keeper->search.kept == POLYOMINO_KEPT)
        return true;
    int *tiles = must_alloc(keeper->plan->cell_count, sizeof *tiles);
    for (int tile = 0; tile < count; tile++) {
        Option option = instance_option(&keeper->instance, options[tile]);
        for (int i = 0; i < polyomino_size(keeper->plan->pieces); i++)
            tiles[option.items[i]] = tile + 1;
    }
    keeper->search.tilings[keeper->search.kept++] = tiles;
    return !keeper->plan->first_only;
}

PolyominoSearch polyomino_search(const FloorPlan *plan, long budget)
{
    int size = polyomino_size(plan->pieces);
    if (plan->cell_count % size != 0 ||
        (plan->pieces == PIECES_PENTOMINOES && plan->cell_count > PENTOMINO_COUNT * size))
        return (PolyominoSearch){0};
    Keeper keeper = {.plan = plan, .instance = polyomino_instance(plan)};
    ReferenceCount found = cover_reference(&keeper.instance, budget, keep, &keeper);
    instance_free(&keeper.instance);
    keeper.search.found = found;
    return keeper.search;
}

void polyomino_search_free(PolyominoSearch *search)
{
    for (int i = 0; i < search->kept; i++)
        free(search->tilings[i]);
    *search = (PolyominoSearch){0};
}
