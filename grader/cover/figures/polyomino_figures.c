// The figures of the lesson on tiling any floor.
#include "cover/polyominoes/model.h"
#include "cover/polyominoes/picture.h"
#include "unit/figure.h"

#include <stdlib.h>
#include <string.h>

#define TWO_ROWS_OF_8 "########\n########\n"

static FloorPlan plan_of(const char *text)
{
    FloorPlan plan;
    InputError error;
    if (!plan_parse(text, &plan, &error))
        fatal("a figure's floor is malformed: %s", error.message);
    return plan;
}

static Picture *floors(void)
{
    static const char *const drawings[][2] = {
        {"A side of 5", "#####\n##.##\n#####\n#####\n#####\n"},
        {"A courtyard", TWO_ROWS_OF_8 "########\n###..###\n###..###\n########\n" TWO_ROWS_OF_8},
    };
    Picture *picture = picture_new();
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        FloorPlan plan = plan_of(drawings[i][1]);
        panel_caption(polyomino_panel(picture, &plan, NULL, DRAW_WHOLE), "%s", drawings[i][0]);
        plan_free(&plan);
    }
    return picture;
}

const Figure polyomino_floors_figure = {"cover/figures/polyomino-floors.svg", floors, NULL};

static Picture *placements(void)
{
    static const char *const options[] = {"013", "014", "034", "134",
                                          "124", "125", "145", "245"};
    Picture *picture = picture_new();
    picture->per_row = 4;
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        Panel *panel = picture_add_panel(picture, 2, 3);
        panel_caption(panel, "%c", 'A' + (int)i);
        for (int cell = 0; cell < panel->rows * panel->columns; cell++) {
            spot_label(&panel->spots[cell], "%d", cell);
            panel->spots[cell].piece = strchr(options[i], '0' + cell) != NULL;
        }
        panel_outline(panel);
        panel_tint_pieces(panel);
    }
    return picture;
}

const Figure polyomino_placements_figure = {"cover/figures/polyomino-placements.svg",
                                            placements, NULL};

static Panel *add_piece(Picture *picture, PolyominoMask mask, int rows, int columns, int tint)
{
    Panel *panel = picture_add_panel(picture, rows, columns);
    for (int at = 0; at < rows * columns; at++) {
        bool is_cell = (mask >> (at / columns * POLYOMINO_BOX + at % columns) & 1) != 0;
        panel->spots[at] = is_cell ? (Spot){.tint = tint} : (Spot){.style = SPOT_ABSENT};
    }
    panel_outline(panel);
    return panel;
}

static Picture *pieces(void)
{
    Picture *picture = picture_new();
    picture->per_row = 4;
    for (int i = 0; i < PENTOMINO_COUNT; i++) {
        PolyominoMask mask = polyomino_pose(&pentominoes[i], 0);
        int symmetries = 1;
        for (int pose = 1; pose < SHAPE_MAX_ORIENTATIONS; pose++)
            symmetries += polyomino_pose(&pentominoes[i], pose) == mask;
        int rows = i / picture->per_row == 0 ? POLYOMINO_BOX : POLYOMINO_BOX - 1;
        panel_caption(add_piece(picture, mask, rows, 3, i % picture->per_row + 1), "%c: %d",
                      pentominoes[i].name, SHAPE_MAX_ORIENTATIONS / symmetries);
    }
    return picture;
}

const Figure polyomino_pieces_figure = {"cover/figures/polyomino-pieces.svg", pieces, NULL};

static Picture *orientations(void)
{
    static const char *const captions[] = {"As given", "1 turn", "2 turns", "3 turns",
                                           "Flipped",  "1 turn", "2 turns", "3 turns"};
    Picture *picture = picture_new();
    picture->per_row = 4;
    for (int pose = 0; pose < SHAPE_MAX_ORIENTATIONS; pose++) {
        PolyominoMask mask = polyomino_pose(&pentominoes[0], pose);
        panel_caption(add_piece(picture, mask, 3, 3, 1 + pose / 4), "%s", captions[pose]);
    }
    return picture;
}

const Figure polyomino_orientations_figure = {"cover/figures/polyomino-orientations.svg",
                                              orientations, NULL};

typedef struct {
    const FloorPlan *plan;
    int *tiles;
    int laid;
} Induction;

static void induce(Induction *induction, Offset corner, int side, Offset taken)
{
    if (side == 1)
        return;
    int half = side / 2, tile = ++induction->laid;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int lower = quadrant / 2, right = quadrant % 2;
        Offset own = {corner.row + half - 1 + lower, corner.column + half - 1 + right};
        if ((taken.row >= corner.row + half) == lower &&
            (taken.column >= corner.column + half) == right)
            own = taken;
        else
            induction->tiles[plan_cell(induction->plan, own.row, own.column)] = tile;
        induce(induction, (Offset){corner.row + lower * half, corner.column + right * half},
               half, own);
    }
}

static void add_quartered(Picture *picture, const FloorPlan *plan, const int *tiles,
                          const char *caption)
{
    Panel *panel = polyomino_panel(picture, plan, tiles, DRAW_WHOLE);
    panel_caption(panel, "%s", caption);
    for (int i = 0; i < plan->rows; i++) {
        panel_at(panel, plan->rows / 2, i)->cuts |= SIDE_TOP;
        panel_at(panel, i, plan->columns / 2)->cuts |= SIDE_LEFT;
    }
}

static Picture *two_ways(void)
{
    FloorPlan plan =
        plan_of("first\n########\n##.#####\n" TWO_ROWS_OF_8 TWO_ROWS_OF_8 TWO_ROWS_OF_8);
    Induction induction = {&plan, must_alloc(plan.cell_count, sizeof(int)), 0};
    induce(&induction, (Offset){0, 0}, plan.rows, (Offset){1, 2});
    PolyominoSearch search = polyomino_search(&plan, REFERENCE_PATIENT);
    Picture *picture = picture_new();
    picture->per_row = 1;
    add_quartered(picture, &plan, induction.tiles, "Induction");
    add_quartered(picture, &plan, search.tilings[0], "Search");
    polyomino_search_free(&search);
    free(induction.tiles);
    plan_free(&plan);
    return picture;
}

const Figure polyomino_two_ways_figure = {"cover/figures/polyomino-two-ways.svg", two_ways,
                                          NULL};

static Picture *five(void)
{
    enum {
        SIDE = 5
    };
    Picture *picture = picture_new();
    Panel *panel = picture_add_panel(picture, SIDE, SIDE);
    for (int pillar = 0; pillar < SIDE * SIDE; pillar++) {
        char drawing[] = "#####\n#####\n#####\n#####\n#####\n";
        drawing[pillar + pillar / SIDE] = '.';
        FloorPlan plan = plan_of(drawing);
        PolyominoSearch search = polyomino_search(&plan, REFERENCE_PATIENT);
        spot_label(&panel->spots[pillar], "%d", (int)search.found.count);
        panel->spots[pillar].tint = search.kept > 0;
        polyomino_search_free(&search);
        plan_free(&plan);
    }
    panel_outline(panel);
    panel_number(panel, 1, 1);
    return picture;
}

const Figure polyomino_five_figure = {"cover/figures/polyomino-five.svg", five, NULL};
