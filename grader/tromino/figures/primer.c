// The figure of the C primer.
#include "draw/svg.h"
#include "unit/figure.h"

enum {
    WIDTH = 560,
    BOX_WIDTH = 64,
    BOX_HEIGHT = 34,
    TEXT_SIZE = 15
};

static void variable(Text *svg, SvgPoint center, int tint, const char *name, const char *value)
{
    svg_box(svg, (SvgPoint){center.x - BOX_WIDTH / 2.0, center.y - BOX_HEIGHT / 2.0}, BOX_WIDTH,
            BOX_HEIGHT, svg_tint(tint), (SvgPen){SVG_INK, 1.5, false});
    svg_text(svg, center, SVG_MIDDLE, TEXT_SIZE, SVG_INK, value);
    svg_text(svg, (SvgPoint){center.x, center.y + 32}, SVG_MIDDLE, TEXT_SIZE, SVG_INK, name);
}

static char *pointer(void)
{
    const double y = 62;
    Text svg = {0};
    svg_text(&svg, (SvgPoint){130, 18}, SVG_MIDDLE, TEXT_SIZE, SVG_INK, "add_to_copy(apples)");
    variable(&svg, (SvgPoint){70, y}, 1, "apples", "7");
    variable(&svg, (SvgPoint){190, y}, 2, "count", "7");

    svg_text(&svg, (SvgPoint){430, 18}, SVG_MIDDLE, TEXT_SIZE, SVG_INK,
             "add_to_original(&apples)");
    variable(&svg, (SvgPoint){370, y}, 1, "apples", "7");
    variable(&svg, (SvgPoint){490, y}, 2, "count", "");
    svg_circle(&svg, (SvgPoint){490, y}, 4, SVG_ARROW, (SvgPen){0});
    svg_arrow(&svg, (SvgPoint){490, y}, (SvgPoint){372 + BOX_WIDTH / 2.0, y}, 0,
              (SvgPen){SVG_ARROW, 2, false});
    return svg_finish(&svg, WIDTH, 112);
}
const Figure tromino_figure_pointer = {"tromino/figures/primer-pointer.svg", .svg = pointer};
