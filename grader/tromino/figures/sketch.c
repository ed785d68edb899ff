#include "tromino/figures/sketch.h"

#include "tromino/center/problem.h"

#include <string.h>

static Panel *finish(Panel *panel, const char *caption)
{
    if (caption != NULL)
        panel_caption(panel, "%s", caption);
    panel_outline(panel);
    return panel;
}

Panel *sketch_floor(Picture *picture, const char *caption, const char *rows)
{
    int width = (int)strcspn(rows, "/"), height = (int)(strlen(rows) + 1) / (width + 1);
    Panel *panel = picture_add_panel(picture, height, width);
    for (int i = 0; i < height * width; i++) {
        char symbol = rows[i / width * (width + 1) + i % width];
        Spot *spot = &panel->spots[i];
        spot->style = symbol == '#' ? SPOT_SOLID : symbol == ' ' ? SPOT_ABSENT : SPOT_PLAIN;
        spot->bad = symbol == '!';
        if (strchr(".!# ", symbol) != NULL)
            continue;
        bool is_numbered = symbol <= '9';
        spot->piece = (unsigned char)symbol;
        spot->tint = (symbol - (is_numbered ? '1' : 'a')) % TINT_COUNT + 1;
        if (is_numbered)
            spot_label(spot, "%c", symbol);
    }
    return finish(panel, caption);
}

// Returns the last number used. Tiles of one size of square share a tint.
static int lay(Panel *panel, const QuadrantLine *patch, int depth, int levels, int last)
{
    if (depth == levels)
        return last;
    int number = ++last;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadrantLine part = center_part_due(patch, quadrant);
        if (!quadrant_holds(&part, patch->cell)) {
            Spot *spot = panel_at(panel, (int)part.cell[AXIS_ROW], (int)part.cell[AXIS_COLUMN]);
            spot->piece = number;
            spot->tint = depth + 1;
            spot_label(spot, "%d", number);
        }
        last = lay(panel, &part, depth + 1, levels, last);
    }
    return last;
}

Panel *sketch_levels(Picture *picture, const char *caption, int side, int row, int column,
                     int levels)
{
    Panel *panel = picture_add_panel(picture, side, side);
    panel_at(panel, row - 1, column - 1)->style = SPOT_SOLID;
    lay(panel, &(QuadrantLine){.side = side, .cell = {row - 1, column - 1}}, 0, levels, 0);
    return finish(panel, caption);
}

void sketch_cuts(Panel *panel, int side)
{
    for (int row = 0; row < panel->rows; row++)
        for (int column = 0; column < panel->columns; column++)
            panel_at(panel, row, column)->cuts |=
                (row % side == 0 ? SIDE_TOP : 0) | (column % side == 0 ? SIDE_LEFT : 0);
}

void sketch_tint(Panel *panel, int row, int column, int side, int tint)
{
    for (int i = 0; i < side * side; i++)
        panel_at(panel, row + i / side, column + i % side)->tint = tint;
}

void sketch_mark(Panel *panel, char tile)
{
    for (int i = 0; i < panel->rows * panel->columns; i++)
        panel->spots[i].bad |= panel->spots[i].piece == tile;
}

void sketch_unlabel(Panel *panel)
{
    for (int i = 0; i < panel->rows * panel->columns; i++)
        panel->spots[i].label[0] = '\0';
}
