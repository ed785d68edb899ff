// The triangular floors of the written proof in "Induction".
#include "draw/svg.h"
#include "unit/figure.h"

static const double cell_width = 44, cell_height = 38;

// The left end of a line of the grid is `place` 0. Line 0 is the tip.
static SvgPoint vertex(SvgPoint tip, int line, int place)
{
    return (SvgPoint){tip.x + (place - line / 2.0) * cell_width, tip.y + line * cell_height};
}

// Draws one row of cells, which point up and down in turn.
static void draw_row(Text *svg, SvgPoint tip, int row, const char *fill)
{
    for (int cell = 0; cell <= 2 * row; cell++) {
        int place = cell / 2;
        SvgPoint third =
            cell % 2 == 0 ? vertex(tip, row + 1, place) : vertex(tip, row, place + 1);
        svg_triangle(svg, vertex(tip, row, place), vertex(tip, row + 1, place + 1), third, fill,
                     (SvgPen){SVG_INK, 1.2, false});
    }
}

static void caption(Text *svg, double x, const char *words)
{
    svg_text(svg, (SvgPoint){x, 186}, SVG_MIDDLE, 15, SVG_INK, words);
}

static char *triangles(void)
{
    const double bottom = 164, middles[] = {70, 255, 450};
    Text svg = {0};
    for (int i = 0, side = 2; i < 2; i++, side *= 2) {
        SvgPoint tip = {middles[i], bottom - side * cell_height};
        for (int row = 0; row < side; row++)
            draw_row(&svg, tip, row, row == 0 ? SVG_INK : SVG_PAPER);
    }
    draw_row(&svg, (SvgPoint){middles[2], bottom - 2 * cell_height}, 1, svg_tint(1));
    caption(&svg, middles[0], "Side 2");
    caption(&svg, middles[1], "Side 4");
    caption(&svg, middles[2], "The tile");
    return svg_finish(&svg, 520, 202);
}
const Figure tromino_figure_triangles = {"tromino/figures/triangles.svg", .svg = triangles};
