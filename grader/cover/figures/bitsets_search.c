// The figures of cover/7 about whole searches: a position met twice, and a tree shared between
// threads.
#include "draw/svg.h"
#include "unit/figure.h"

enum {
    TREE_DEPTH = 3
};

// Letters are tiles, and dots are free cells.
static void add_floor(Picture *picture, const char *cells, int rows, int columns)
{
    Panel *panel = picture_add_panel(picture, rows, columns);
    for (int i = 0; i < rows * columns; i++)
        panel_at(panel, i / columns, i % columns)->piece = cells[i] == '.' ? 0 : cells[i];
    panel_outline(panel);
    panel_tint_pieces(panel);
}

static Picture *draw_twice(void)
{
    Picture *picture = picture_new();
    add_floor(picture, "aa...bb...", 2, 5);
    add_floor(picture, "ab...ab...", 2, 5);
    return picture;
}

// A node's way down is written as digits after a leading 1: 1 is the root, 12 its third child.
static void draw_subtree(Text *svg, int name, int depth, double left, double width)
{
    SvgPoint at = {left + width / 2, 24 + 52 * depth};
    int children = depth == TREE_DEPTH ? 0 : depth == 0 ? 3 : 2;
    int branch = name;
    for (int level = depth; level > 1; level--)
        branch /= 10;
    for (int child = 0; child < children; child++) {
        int below = 10 * name + child;
        bool on_path = below == 10 || below == 101 || below == 1010;
        double share = width / children;
        SvgPen pen = {on_path ? SVG_INK : SVG_GRAY, on_path ? 4 : 1.5, below == 11};
        if (below == 11)
            pen = (SvgPen){SVG_ARROW, 3, true};
        svg_line(svg, at, (SvgPoint){left + share * (child + 0.5), at.y + 52}, pen);
        draw_subtree(svg, below, depth + 1, left + share * child, share);
    }
    bool is_done = name == 100 || name / 10 == 100;
    const char *fill = is_done ? SVG_GRAY : branch == 11 ? svg_tint(1) : SVG_PAPER;
    svg_circle(svg, at, 8, fill, (SvgPen){SVG_INK, 1.5, false});
}

static char *draw_threads(void)
{
    Text svg = {0};
    draw_subtree(&svg, 1, 0, 10, 390);
    svg_text(&svg, (SvgPoint){42, 206}, SVG_MIDDLE, 14, SVG_INK, "done");
    svg_text(&svg, (SvgPoint){108, 206}, SVG_MIDDLE, 14, SVG_INK, "thread 1");
    svg_text(&svg, (SvgPoint){108, 224}, SVG_MIDDLE, 14, SVG_INK, "is here");
    svg_text(&svg, (SvgPoint){205, 206}, SVG_MIDDLE, 14, SVG_ARROW, "given to");
    svg_text(&svg, (SvgPoint){205, 224}, SVG_MIDDLE, 14, SVG_ARROW, "thread 2");
    svg_text(&svg, (SvgPoint){335, 206}, SVG_MIDDLE, 14, SVG_INK, "for whoever");
    svg_text(&svg, (SvgPoint){335, 224}, SVG_MIDDLE, 14, SVG_INK, "is idle next");
    return svg_finish(&svg, 410, 240);
}

const Figure cover_bitsets_twice = {"cover/figures/bitsets-twice.svg", .picture = draw_twice};
const Figure cover_bitsets_threads = {"cover/figures/bitsets-threads.svg", .svg = draw_threads};
