#include "cover/polyomino_answer.h"

#include "cover/queens_count.h"

#include <stdlib.h>
#include <string.h>

enum {
    FAILURE_ROWS = 8,
    FAILURE_COLUMNS = 16,
    TERMINAL_ROWS = 32,
    TERMINAL_COLUMNS = 24
};

Judgement polyomino_answer_read(const FloorPlan *plan, const char *output,
                                PolyominoAnswer *answer)
{
    *answer = (PolyominoAnswer){.tiles = must_alloc(plan->cell_count, sizeof(int))};
    const char *at = cover_count_prefix(output, &answer->count);
    if (at == NULL)
        return rejected(VERDICT_PE, "The output must begin with the number of tilings.");
    int due = answer->count > 0 ? plan->rows * plan->columns : 0;
    for (int i = 0; i < due; i++) {
        int row = i / plan->columns, column = i % plan->columns;
        uint64_t tile = 0;
        if ((at = cover_count_prefix(at, &tile)) == NULL || tile > (uint64_t)plan->cell_count)
            return rejected(VERDICT_PE,
                            "Row %d, column %d of the tiling needs a number from 0 to %d.",
                            row + 1, column + 1, plan->cell_count);
        int cell = plan_cell(plan, row, column);
        if (cell != PLAN_NO_CELL)
            answer->tiles[cell] = (int)tile;
        else if (tile != 0)
            return rejected(VERDICT_WA, "Row %d, column %d has a tile but no floor.", row + 1,
                            column + 1);
    }
    if (at[strspn(at, " \t\r\n")] != '\0')
        return rejected(VERDICT_PE, "After the count, nothing may follow but one tiling, and "
                                    "no tiling after 0.");
    return accepted();
}

// The cells of each tile, by its number. A size may pass the number of cells that are kept.
static Shape *gather(const FloorPlan *plan, const int *tiles)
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

static const Shape *piece_of(const FloorPlan *plan, const Shape *tile)
{
    bool sized = tile->size == polyomino_size(plan->pieces);
    return sized ? polyomino_identify(plan->pieces, tile) : NULL;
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
        const Shape *piece = piece_of(plan, &shapes[tile]);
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
    Shape *shapes = gather(plan, tiles);
    PolyominoFault fault = find_fault(plan, tiles, shapes);
    free(shapes);
    return fault;
}

// Returns the place of a marked square, or that of the first square.
static int lay_tiles(Panel *panel, const FloorPlan *plan, const int *tiles)
{
    Shape *shapes = gather(plan, tiles);
    PolyominoFault fault = find_fault(plan, tiles, shapes);
    int focus = 0;
    for (int at = plan->rows * plan->columns - 1; at >= 0; at--) {
        if (plan->cells[at] == PLAN_NO_CELL)
            continue;
        Spot *spot = &panel->spots[at];
        int tile = tiles[plan->cells[at]];
        const Shape *piece = tile > 0 ? piece_of(plan, &shapes[tile]) : NULL;
        spot->piece = tile;
        if (piece != NULL && plan->pieces == PIECES_PENTOMINOES)
            spot_label(spot, "%c", piece->name);
        spot->bad = fault.judgement.verdict != VERDICT_AC &&
                    (tile == fault.tile || (tile > 0 && tile == fault.twin));
        focus = spot->bad ? at : focus;
    }
    free(shapes);
    return focus;
}

// A gap with floor on all four sides, near or far, is drawn as a pillar, and any other as air.
static bool is_pillar(const FloorPlan *plan, int row, int column)
{
    static const Offset steps[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    if (plan->cell_count == plan->rows * plan->columns - 1 && plan->cell_count > l_tromino.size)
        return true; // The first unit's pillar, which may stand against a wall.
    int floored = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        bool found = false;
        for (int far = 1; !found && far < plan->rows + plan->columns; far++)
            found = plan_cell(plan, row + far * steps[i].row, column + far * steps[i].column) !=
                    PLAN_NO_CELL;
        floored += found;
    }
    return floored == COUNT_OF(steps);
}

Panel *polyomino_panel(Picture *picture, const FloorPlan *plan, const int *tiles,
                       DrawPurpose purpose)
{
    Panel *panel = picture_add_panel(picture, plan->rows, plan->columns);
    for (int at = 0; at < plan->rows * plan->columns; at++)
        if (plan->cells[at] == PLAN_NO_CELL)
            panel->spots[at].style = is_pillar(plan, at / plan->columns, at % plan->columns)
                                         ? SPOT_SOLID
                                         : SPOT_ABSENT;
    int focus = tiles != NULL ? lay_tiles(panel, plan, tiles) : 0;
    panel_outline(panel);
    panel_tint_pieces(panel);
    int rows = purpose == DRAW_FAILURE ? FAILURE_ROWS : TERMINAL_ROWS;
    int columns = purpose == DRAW_FAILURE ? FAILURE_COLUMNS : TERMINAL_COLUMNS;
    if (purpose != DRAW_WHOLE && (plan->rows > rows || plan->columns > columns)) {
        panel_number(panel, 1, 1);
        panel_crop(panel, focus / plan->columns, focus % plan->columns, rows, columns);
        picture_legend(picture, "Only a part of the %d x %d floor is shown.", plan->rows,
                       plan->columns);
    }
    return panel;
}
