#include "cover/polyominoes/picture.h"

#include "cover/polyominoes/answer.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    FAILURE_ROWS = 8,
    FAILURE_COLUMNS = 16,
    TERMINAL_ROWS = 32,
    TERMINAL_COLUMNS = 24
};

static void lay_tiles(Panel *panel, const FloorPlan *plan, const int *tiles)
{
    Shape *shapes = polyomino_tiles(plan, tiles);
    PolyominoFault fault = polyomino_fault(plan, tiles);
    for (int at = plan->rows * plan->columns - 1; at >= 0; at--) {
        if (plan->cells[at] == PLAN_NO_CELL)
            continue;
        Spot *spot = &panel->spots[at];
        int tile = tiles[plan->cells[at]];
        const Shape *piece = tile > 0 ? polyomino_identify(plan->pieces, &shapes[tile]) : NULL;
        spot->piece = tile;
        if (piece != NULL && plan->pieces == PIECES_PENTOMINOES)
            spot_label(spot, "%c", piece->name);
        spot->bad = fault.judgement.verdict != VERDICT_AC &&
                    (tile == fault.tile || (tile > 0 && tile == fault.twin));
    }
    free(shapes);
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

static void fit(Picture *picture, Panel *panel, const FloorPlan *plan, DrawPurpose purpose)
{
    int rows = purpose == DRAW_FAILURE ? FAILURE_ROWS : TERMINAL_ROWS;
    int columns = purpose == DRAW_FAILURE ? FAILURE_COLUMNS : TERMINAL_COLUMNS;
    if (purpose != DRAW_WHOLE && (plan->rows > rows || plan->columns > columns)) {
        panel_number(panel, 1, 1);
        panel_crop_to(panel, spot_is_bad, rows, columns);
        picture_legend(picture, "Only a part of the %d x %d floor is shown.", plan->rows,
                       plan->columns);
    }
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
    if (tiles != NULL)
        lay_tiles(panel, plan, tiles);
    panel_outline(panel);
    panel_tint_pieces(panel);
    fit(picture, panel, plan, purpose);
    return panel;
}

// Whether two tilings part the cells alike, whatever their numbers. The second is valid.
static bool are_alike(const FloorPlan *plan, const int *one, const int *other)
{
    int *match = must_alloc(plan->cell_count + 1, sizeof *match);
    bool alike = true;
    for (int cell = 0; cell < plan->cell_count; cell++) {
        if (match[one[cell]] == 0)
            match[one[cell]] = other[cell];
        alike = alike && match[one[cell]] == other[cell];
    }
    free(match);
    return alike;
}

// A count of 0 or 1 that is too low has surely missed any tiling but the one it printed.
static void draw_missed(Picture *picture, const FloorPlan *plan, const PolyominoAnswer *answer,
                        DrawPurpose purpose)
{
    PolyominoSearch search = polyomino_search(plan, REFERENCE_QUICK);
    if ((uint64_t)search.kept > answer->count) {
        bool is_own = answer->count == 1 && are_alike(plan, answer->tiles, search.tilings[0]);
        panel_caption(polyomino_panel(picture, plan, search.tilings[is_own], purpose),
                      "Missed");
    }
    polyomino_search_free(&search);
}

Picture *polyomino_draw(const Case *test, const char *output, DrawPurpose purpose)
{
    FloorPlan plan;
    InputError error;
    if (!plan_parse(test->input, &plan, &error))
        return NULL;
    PolyominoAnswer answer;
    bool is_read = polyomino_answer_read(&plan, output, &answer).verdict == VERDICT_AC;
    bool has_tiling = is_read && answer.count > 0;
    Picture *picture = picture_new();
    Panel *panel =
        polyomino_panel(picture, &plan, has_tiling ? answer.tiles : NULL, DRAW_WHOLE);
    if (answer.stray >= 0) {
        panel->spots[answer.stray].bad = true;
        panel_number(panel, 1, 1);
    }
    fit(picture, panel, &plan, purpose);
    if (!has_tiling)
        panel_caption(panel, is_read ? "No tiling" : "The floor");
    else if (plan.first_only)
        panel_caption(panel, "Your first tiling");
    else
        panel_caption(panel, "Yours: 1 of %" PRIu64, answer.count);
    if (is_read && answer.count <= 1)
        draw_missed(picture, &plan, &answer, purpose);
    free(answer.tiles);
    plan_free(&plan);
    return picture;
}
