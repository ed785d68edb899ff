#include "cover/polyominoes/answer.h"

#include "cover/count/word.h"

#include <stdlib.h>
#include <string.h>

Judgement polyomino_answer_read(const FloorPlan *plan, const char *output,
                                PolyominoAnswer *answer)
{
    *answer =
        (PolyominoAnswer){.tiles = must_alloc(plan->cell_count, sizeof(int)), .stray = -1};
    const char *at = output;
    if (!cover_count_next(&at, &answer->count))
        return rejected(VERDICT_PE, "The output must begin with the number of tilings.");
    int due = answer->count > 0 ? plan->rows * plan->columns : 0;
    for (int i = 0; i < due; i++) {
        int row = i / plan->columns, column = i % plan->columns;
        uint64_t tile = 0;
        if (!cover_count_next(&at, &tile) || tile > (uint64_t)plan->cell_count)
            return rejected(VERDICT_PE,
                            "Row %d, column %d of the tiling needs a number from 0 to %d.",
                            row + 1, column + 1, plan->cell_count);
        int cell = plan_cell(plan, row, column);
        if (cell != PLAN_NO_CELL) {
            answer->tiles[cell] = (int)tile;
        } else if (tile != 0) {
            answer->stray = i;
            return rejected(VERDICT_WA, "Row %d, column %d has a tile but no floor.", row + 1,
                            column + 1);
        }
    }
    if (at[strspn(at, " \t\r\n")] != '\0')
        return rejected(VERDICT_PE, "After the count, nothing may follow but one tiling, and "
                                    "no tiling after 0.");
    return accepted();
}

Shape *polyomino_tiles(const FloorPlan *plan, const int *tiles)
{
    Shape *shapes = must_alloc(plan->cell_count + 1, sizeof *shapes);
    for (int at = 0; at < plan->rows * plan->columns; at++) {
        if (plan->cells[at] == PLAN_NO_CELL)
            continue;
        Shape *shape = &shapes[tiles[plan->cells[at]]];
        if (shape->size < SHAPE_MAX_CELLS)
            shape->cells[shape->size] = (Offset){at / plan->columns, at % plan->columns};
        shape->size++;
    }
    return shapes;
}

static PolyominoFault find_fault(const FloorPlan *plan, const int *tiles, const Shape *shapes)
{
    bool trominoes = plan->pieces == PIECES_TROMINOES;
    int tile_of_piece[PENTOMINO_COUNT] = {0};
    for (int cell = 0; cell < plan->cell_count; cell++) {
        int tile = tiles[cell];
        int row = shapes[tile].cells[0].row + 1, column = shapes[tile].cells[0].column + 1;
        if (tile == 0)
            return (PolyominoFault){
                .judgement = rejected(VERDICT_WA, "Your tiling leaves row %d, column %d bare.",
                                      row, column)};
        const Shape *piece = polyomino_identify(plan->pieces, &shapes[tile]);
        if (piece == NULL)
            return (PolyominoFault){
                rejected(VERDICT_WA, "Your tile at row %d, column %d is not %s.", row, column,
                         trominoes ? "an L-tromino" : "a pentomino"),
                tile, 0};
        if (trominoes)
            continue;
        int *owner = &tile_of_piece[piece - pentominoes];
        if (*owner != 0 && *owner != tile)
            return (PolyominoFault){
                rejected(VERDICT_WA, "Your tiling uses the piece %c twice.", piece->name), tile,
                *owner};
        *owner = tile;
    }
    return (PolyominoFault){.judgement = accepted()};
}

PolyominoFault polyomino_fault(const FloorPlan *plan, const int *tiles)
{
    Shape *shapes = polyomino_tiles(plan, tiles);
    PolyominoFault fault = find_fault(plan, tiles, shapes);
    free(shapes);
    return fault;
}
