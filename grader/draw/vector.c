// Pictures as SVG. A bad square is framed and has a cut corner, so that it shows in gray too.
#include "draw/picture.h"

#include "base/list.h"
#include "draw/svg.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAGE_WIDTH = 640,
    BORDER = 8,
    PANEL_GAP = 22,
    LINE_HEIGHT = 20,
    CAPTION_SIZE = 13,
    NAME_SIZE = 11,
    LARGEST_SQUARE = 32,
    SMALLEST_SQUARE = 14
};

// Where one panel's parts go, from its top left corner.
typedef struct {
    const Panel *panel;
    double square;
    SvgPoint grid;
    double width, height;
} Layout;

static double text_width(const char *words, double size)
{
    return words != NULL ? 0.58 * size * display_width(words, strlen(words)) : 0;
}

static Layout lay_out(const Panel *panel, double square)
{
    Layout layout = {.panel = panel, .square = square};
    for (int row = 0; row < panel->rows; row++)
        if (panel->row_names[row] != NULL)
            layout.grid.x =
                fmax(layout.grid.x, text_width(panel->row_names[row], NAME_SIZE) + 8);
    for (int column = 0; column < panel->columns; column++)
        if (panel->column_names[column] != NULL)
            layout.grid.y = LINE_HEIGHT - 2;
    layout.grid.y += panel->caption != NULL ? LINE_HEIGHT + 2 : 0;
    double grid_width = panel->columns * square;
    double spare = fmax(0, text_width(panel->caption, CAPTION_SIZE) - grid_width) / 2;
    layout.grid.x = ceil(fmax(layout.grid.x, spare));
    layout.width = ceil(layout.grid.x + grid_width + spare);
    layout.height = layout.grid.y + panel->rows * square;
    return layout;
}

static SvgPoint grid_point(const Layout *layout, double row, double column)
{
    return (SvgPoint){layout->grid.x + column * layout->square,
                      layout->grid.y + row * layout->square};
}

static void draw_fitted(Text *svg, SvgPoint center, double size, double room, const char *color,
                        const char *words)
{
    if (words != NULL && words[0] != '\0')
        svg_text(svg, center, SVG_MIDDLE, fmin(size, room / text_width(words, 1.1)), color,
                 words);
}

static void draw_spot(Text *svg, const Layout *layout, int row, int column)
{
    const Spot *spot = panel_at(layout->panel, row, column);
    if (spot->style == SPOT_ABSENT && !spot->bad)
        return;
    double square = layout->square;
    const char *fill = svg_tint(spot->tint), *ink = SVG_INK;
    if (spot->style == SPOT_SOLID) {
        fill = SVG_INK;
        ink = SVG_PAPER;
    } else if (spot->style == SPOT_FADED) {
        fill = "#f1f2f4";
        ink = SVG_GRAY;
    }
    svg_box(svg, grid_point(layout, row, column), square, square, fill,
            (SvgPen){"#b8bdc4", 0.5, false});
    if (spot->bad) {
        SvgPen alarm = {SVG_ALARM, 2.5, false};
        svg_box(svg, grid_point(layout, row + 0.11, column + 0.11), 0.78 * square,
                0.78 * square, "none", alarm);
        svg_line(svg, grid_point(layout, row + 0.11, column + 0.33),
                 grid_point(layout, row + 0.33, column + 0.11), alarm);
    }
    draw_fitted(svg, grid_point(layout, row + 0.5, column + 0.5), fmin(14, 0.6 * square),
                (spot->bad ? 0.68 : 0.88) * square, ink, spot->label);
}

// Draws the edges along one grid line, each run of equal edges as one stroke.
static void draw_grid_line(Text *svg, const Layout *layout, bool across, int line)
{
    const Panel *panel = layout->panel;
    int length = across ? panel->columns : panel->rows, start = 0;
    Edge running = EDGE_OPEN;
    for (int at = 0; at <= length; at++) {
        Edge edge =
            across ? panel_edge_above(panel, line, at) : panel_edge_left(panel, at, line);
        if (edge == running)
            continue;
        if (running != EDGE_OPEN)
            svg_line(svg,
                     across ? grid_point(layout, line, start) : grid_point(layout, start, line),
                     across ? grid_point(layout, line, at) : grid_point(layout, at, line),
                     (SvgPen){SVG_INK, running == EDGE_WALL ? 2 : 1.5, running == EDGE_CUT});
        running = edge;
        start = at;
    }
}

static void draw_arrows(Text *svg, const Layout *layout, int row, int column)
{
    static const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    for (int side = 0; side < 4; side++) {
        if ((panel_at(layout->panel, row, column)->arrows >> side & 1) == 0)
            continue;
        double y = row + 0.5, x = column + 0.5;
        svg_arrow(svg, grid_point(layout, y + 0.24 * down[side], x + 0.24 * right[side]),
                  grid_point(layout, y + 0.76 * down[side], x + 0.76 * right[side]), 0,
                  (SvgPen){SVG_ARROW, layout->square / 18, false});
    }
}

static void draw_panel(Text *svg, Layout layout, SvgPoint corner)
{
    const Panel *panel = layout.panel;
    layout.grid = (SvgPoint){layout.grid.x + corner.x, layout.grid.y + corner.y};
    if (panel->caption != NULL)
        svg_text(svg, (SvgPoint){grid_point(&layout, 0, panel->columns / 2.0).x, corner.y + 8},
                 SVG_MIDDLE, CAPTION_SIZE, SVG_INK, panel->caption);
    for (int column = 0; column < panel->columns; column++)
        draw_fitted(svg, (SvgPoint){grid_point(&layout, 0, column + 0.5).x, layout.grid.y - 10},
                    NAME_SIZE, layout.square, "#555b63", panel->column_names[column]);
    for (int row = 0; row < panel->rows; row++) {
        if (panel->row_names[row] != NULL)
            svg_text(svg, (SvgPoint){layout.grid.x - 6, grid_point(&layout, row + 0.5, 0).y},
                     SVG_END, NAME_SIZE, "#555b63", panel->row_names[row]);
        for (int column = 0; column < panel->columns; column++)
            draw_spot(svg, &layout, row, column);
    }
    for (int row = 0; row <= panel->rows; row++)
        draw_grid_line(svg, &layout, true, row);
    for (int column = 0; column <= panel->columns; column++)
        draw_grid_line(svg, &layout, false, column);
    for (int row = 0; row < panel->rows; row++)
        for (int column = 0; column < panel->columns; column++)
            draw_arrows(svg, &layout, row, column);
}

// One size for all panels: the largest at which each row that the unit asked for fits the page.
static double square_size(const Picture *picture)
{
    size_t per_row = picture->per_row > 0 ? (size_t)picture->per_row : 1;
    int square = LARGEST_SQUARE;
    for (size_t first = 0; first < picture->count; first += per_row) {
        for (; square > SMALLEST_SQUARE; square--) {
            double width = 2 * BORDER - PANEL_GAP, height = 0;
            for (size_t i = first; i < first + per_row && i < picture->count; i++) {
                Layout layout = lay_out(picture->panels[i], square);
                width += PANEL_GAP + layout.width;
                height = fmax(height, layout.height);
            }
            if (width <= PAGE_WIDTH && height <= 0.7 * PAGE_WIDTH)
                break;
        }
    }
    return square;
}

char *picture_svg(const Picture *picture)
{
    Text svg = {0};
    double square = square_size(picture), right = 0, bottom = BORDER;
    SvgPoint corner = {BORDER, BORDER};
    for (size_t i = 0; i < picture->count; i++) {
        Layout layout = lay_out(picture->panels[i], square);
        bool wraps = picture->per_row > 0 ? i % (size_t)picture->per_row == 0
                                          : corner.x + layout.width + BORDER > PAGE_WIDTH;
        if (i > 0 && wraps)
            corner = (SvgPoint){BORDER, bottom + PANEL_GAP};
        draw_panel(&svg, layout, corner);
        right = fmax(right, corner.x + layout.width);
        bottom = fmax(bottom, corner.y + layout.height);
        corner.x += layout.width + PANEL_GAP;
    }
    List legend = list_split(picture->legend != NULL ? picture->legend : "", '\n');
    for (size_t i = 0; i < legend.count; i++) {
        bottom += LINE_HEIGHT + (i == 0 ? 4 : 0);
        svg_text(&svg, (SvgPoint){BORDER, bottom - 6}, SVG_START, CAPTION_SIZE, SVG_INK,
                 legend.items[i]);
        right = fmax(right, BORDER + text_width(legend.items[i], CAPTION_SIZE));
    }
    list_free(&legend);
    return svg_finish(&svg, right + BORDER, bottom + BORDER);
}
