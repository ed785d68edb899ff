// The figures of cover/7 about whole searches: a position met twice, a tree shared between
// threads, and one floor tiled by induction and by search.
#include "cover/reference.h"
#include "draw/svg.h"
#include "unit/figure.h"

enum {
    SIDE = 8,
    PILLAR = 1 * SIDE + 2, // Row 2, column 3.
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
    add_floor(picture,
              "aab..."
              "abb..."
              "......"
              "......",
              4, 6);
    add_floor(picture,
              "abb..."
              "aab..."
              "......"
              "......",
              4, 6);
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
    draw_subtree(&svg, 1, 0, 20, 600);
    svg_text(&svg, (SvgPoint){70, 210}, SVG_MIDDLE, 14, SVG_INK, "done");
    svg_text(&svg, (SvgPoint){160, 210}, SVG_MIDDLE, 14, SVG_INK, "thread 1 is here");
    svg_text(&svg, (SvgPoint){320, 210}, SVG_MIDDLE, 14, SVG_ARROW, "given to thread 2");
    svg_text(&svg, (SvgPoint){520, 210}, SVG_MIDDLE, 14, SVG_INK, "for whoever is idle next");
    return svg_finish(&svg, 640, 228);
}

// Tiles a square whose one occupied cell already has its piece.
static void induct(Panel *panel, int top, int left, int side, int *tiles)
{
    if (side == 1)
        return;
    int half = side / 2;
    int tile = ++*tiles;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int row = top + quadrant / 2 * half;
        int column = left + quadrant % 2 * half;
        bool is_free = true;
        for (int i = 0; i < half * half; i++)
            is_free &= panel_at(panel, row + i / half, column + i % half)->piece == 0;
        if (is_free)
            panel_at(panel, top + half - 1 + quadrant / 2, left + half - 1 + quadrant % 2)
                ->piece = tile;
    }
    for (int quadrant = 0; quadrant < 4; quadrant++)
        induct(panel, top + quadrant / 2 * half, left + quadrant % 2 * half, half, tiles);
}

typedef struct {
    Instance instance;
    Panel *panel;
} Floor;

static bool lay_cover(void *context, const int *options, int count)
{
    Floor *floor = context;
    for (int i = 0; i < count; i++) {
        Option option = instance_option(&floor->instance, options[i]);
        for (int k = 0; k < option.size && option.size > 1; k++)
            panel_at(floor->panel, option.items[k] / SIDE, option.items[k] % SIDE)->piece =
                i + 1;
    }
    return false;
}

// The pillar is an item with one option, which holds it alone.
static void search(Panel *panel)
{
    Floor floor = {.panel = panel};
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        instance_add_primary(&floor.instance, "%d", cell);
    instance_add_option(&floor.instance, (int[]){PILLAR}, 1);
    for (int corner = 0; corner < SIDE * (SIDE - 1); corner++) {
        for (int gap = 0; gap < 4 && corner % SIDE < SIDE - 1; gap++) {
            int cells[3];
            int size = 0;
            for (int i = 0; i < 4; i++)
                if (i != gap && corner + i / 2 * SIDE + i % 2 != PILLAR)
                    cells[size++] = corner + i / 2 * SIDE + i % 2;
            if (size == 3)
                instance_add_option(&floor.instance, cells, size);
        }
    }
    cover_reference(&floor.instance, REFERENCE_PATIENT, lay_cover, &floor);
    instance_free(&floor.instance);
}

static Picture *draw_both_ways(void)
{
    Picture *picture = picture_new();
    for (int way = 0; way < 2; way++) {
        Panel *panel = picture_add_panel(picture, SIDE, SIDE);
        *panel_at(panel, PILLAR / SIDE, PILLAR % SIDE) =
            (Spot){.style = SPOT_SOLID, .piece = -1};
        panel_caption(panel, way == 0 ? "By induction" : "By search");
        if (way == 0)
            induct(panel, 0, 0, SIDE, &(int){0});
        else
            search(panel);
        panel_outline(panel);
        panel_tint_pieces(panel);
    }
    return picture;
}

const Figure cover_bitsets_twice = {"cover/figures/bitsets-twice.svg", .picture = draw_twice};
const Figure cover_bitsets_threads = {"cover/figures/bitsets-threads.svg", .svg = draw_threads};
const Figure cover_bitsets_both = {"cover/figures/bitsets-both-ways.svg",
                                   .picture = draw_both_ways};
