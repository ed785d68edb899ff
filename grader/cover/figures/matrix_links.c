// The figures of the lesson cover/3-dancing-links.
#include "cover/matrix_picture.h"
#include "cover/matrix_text.h"
#include "draw/svg.h"
#include "unit/figure.h"

#include <stdio.h>

enum {
    ROWS = 7,    // The headers, and then the example's options.
    COLUMNS = 8, // The root, and then its items.
    NOT_COVERED = -1,
    HALF = 14 // Of a node's side.
};

static const SvgPen ink = {SVG_INK, 1.5, false};
static const SvgPen faint = {SVG_GRAY, 1.2, true};
static const SvgPen moved = {SVG_ALARM, 2.5, false};
static const SvgPen plain = {SVG_ARROW, 1.5, false};

static void add_node(Text *svg, SvgPoint at, const char *words, int tint, bool is_out)
{
    svg_box(svg, (SvgPoint){at.x - HALF - 3, at.y - HALF}, 2 * HALF + 6, 2 * HALF,
            svg_tint(is_out ? 0 : tint), is_out ? faint : ink);
    svg_text(svg, at, SVG_MIDDLE, 15, is_out ? SVG_GRAY : SVG_INK, words);
}

// The link from one node of a row to another: rightwards above the middle, leftwards below.
static void add_pointer(Text *svg, SvgPoint from, SvgPoint to, double bend, SvgPen pen)
{
    double way = to.x > from.x ? 1 : -1;
    double lift = bend > 0 ? HALF : 5;
    svg_arrow(svg, (SvgPoint){from.x + way * (HALF + 3), from.y - way * lift},
              (SvgPoint){to.x - way * (HALF + 5), to.y - way * lift}, bend, pen);
}

static char *one_node(void)
{
    const char *const captions[] = {"b is in the list", "b is out, but remembers", "b is back"};
    Text svg = {0};
    for (int step = 0; step < 3; step++) {
        double y = 66 + 114 * step;
        SvgPoint a = {50, y};
        SvgPoint b = {160, y};
        SvgPoint c = {270, y};
        svg_text(&svg, (SvgPoint){160, y - (step == 1 ? 54 : 34)}, SVG_MIDDLE, 15, SVG_INK,
                 captions[step]);
        add_node(&svg, a, "a", 1, false);
        add_node(&svg, b, "b", 1, step == 1);
        add_node(&svg, c, "c", 1, false);
        add_pointer(&svg, b, a, 0, plain);
        add_pointer(&svg, b, c, 0, plain);
        add_pointer(&svg, a, step == 1 ? c : b, step == 1 ? 22 : 0, step > 0 ? moved : plain);
        add_pointer(&svg, c, step == 1 ? a : b, step == 1 ? 22 : 0, step > 0 ? moved : plain);
    }
    return svg_finish(&svg, 320, 320);
}

// The example's nodes on a grid. `is_out` is by the list that a node hangs in.
typedef struct {
    bool exists[ROWS][COLUMNS];
    bool is_out[ROWS][COLUMNS];
} Web;

static SvgPoint place(int row, int column)
{
    return (SvgPoint){32 + 60 * column, 58 + 50 * row};
}

static Web web_of(int covered)
{
    Instance instance = matrix_parse(MATRIX_EXAMPLE);
    Web web = {0};
    for (int column = 0; column < COLUMNS; column++) {
        web.exists[0][column] = true;
        web.is_out[0][column] = column == covered;
    }
    for (int row = 1; row < ROWS; row++) {
        Option option = instance_option(&instance, row - 1);
        for (int i = 0; i < option.size; i++)
            web.exists[row][option.items[i] + 1] = true;
        for (int column = 0; covered != NOT_COVERED && column < COLUMNS; column++)
            web.is_out[row][column] =
                web.exists[row][column] && web.exists[row][covered] && column != covered;
    }
    instance_free(&instance);
    return web;
}

static void add_two_way(Text *svg, SvgPoint from, SvgPoint to, double bend, SvgPen pen)
{
    svg_arrow(svg, from, to, bend, pen);
    svg_arrow(svg, to, from, -bend, pen);
}

// Joins each node of a column to the next one that is in its list, and returns the length.
static int add_column(Text *svg, const Web *web, int column)
{
    int length = 0;
    bool skipped = false;
    for (int row = 1, above = 0; row < ROWS; row++) {
        skipped |= web->is_out[row][column];
        if (!web->exists[row][column] || web->is_out[row][column])
            continue;
        SvgPoint from = place(above, column);
        SvgPoint to = place(row, column);
        double aside = skipped ? HALF : 0;
        add_two_way(svg, (SvgPoint){from.x + aside, from.y + HALF + 1},
                    (SvgPoint){to.x + aside, to.y - HALF - 1}, skipped ? 20 : 0,
                    skipped ? moved : plain);
        above = row;
        skipped = false;
        length++;
    }
    return length;
}

static void add_row(Text *svg, const Web *web, int row)
{
    for (int column = 0, before = -1; column < COLUMNS; column++) {
        if (!web->exists[row][column] || (row == 0 && web->is_out[0][column]))
            continue;
        bool skipped = row == 0 && column > before + 1;
        double lift = skipped ? HALF : 0;
        SvgPoint from = place(row, before);
        SvgPoint to = place(row, column);
        if (before >= 0)
            add_two_way(svg, (SvgPoint){from.x + HALF + 4, from.y - lift},
                        (SvgPoint){to.x - HALF - 4, to.y - lift}, skipped ? 26 : 0,
                        skipped ? moved : plain);
        before = column;
    }
}

static char *draw_web(int covered)
{
    Web web = web_of(covered);
    Text svg = {0};
    char words[16];
    for (int row = 0; row < ROWS; row++)
        add_row(&svg, &web, row);
    for (int column = 1; column < COLUMNS; column++) {
        snprintf(words, sizeof words, "%d", add_column(&svg, &web, column));
        svg_text(&svg, place(ROWS, column), SVG_MIDDLE, 15, SVG_INK, words);
    }
    svg_text(&svg, place(ROWS, 0), SVG_MIDDLE, 15, SVG_INK, "length");
    add_node(&svg, place(0, 0), "root", MATRIX_TINT_FOCUS, false);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 1; column < COLUMNS; column++) {
            snprintf(words, sizeof words, "%c%d", 'A' + row - 1, column);
            if (web.exists[row][column])
                add_node(&svg, place(row, column), words + (row == 0),
                         row == 0 ? MATRIX_TINT_FOCUS : 1, web.is_out[row][column]);
        }
    }
    return svg_finish(&svg, 500, 425);
}

static char *whole_web(void)
{
    return draw_web(NOT_COVERED);
}

static char *covered_web(void)
{
    return draw_web(4);
}

// The lengths of items 3, 5 and 6 while option E is unselected.
static Picture *orders(void)
{
    static const struct {
        const char *caption;
        const char *items;
        int lengths[4][3];
    } ways[] = {
        {"Backwards: right", "763", {{1, 0, 0}, {1, 1, 0}, {1, 1, 0}, {1, 2, 1}}},
        {"Forwards: wrong", "367", {{1, 0, 0}, {1, 1, 1}, {2, 2, 1}, {2, 3, 1}}},
    };
    Picture *picture = picture_new();
    for (size_t way = 0; way < COUNT_OF(ways); way++) {
        Panel *panel = picture_add_panel(picture, 4, 3);
        panel_caption(panel, "%s", ways[way].caption);
        panel_name_row(panel, 0, "E selected");
        for (int row = 1; row < 4; row++)
            panel_name_row(panel, row, "uncover %c", ways[way].items[row - 1]);
        for (int column = 0; column < 3; column++) {
            panel_name_column(panel, column, "%c", "356"[column]);
            for (int row = 0; row < 4; row++)
                spot_label(panel_at(panel, row, column), "%d", ways[way].lengths[row][column]);
            panel_at(panel, 3, column)->bad =
                ways[way].lengths[3][column] != ways[0].lengths[3][column];
        }
        panel_outline(panel);
    }
    return picture;
}

const Figure matrix_node_figure = {.path = "cover/figures/links-node.svg", .svg = one_node};
const Figure matrix_web_figure = {.path = "cover/figures/links-web.svg", .svg = whole_web};
const Figure matrix_cover_figure = {.path = "cover/figures/links-cover.svg",
                                    .svg = covered_web};
const Figure matrix_order_figure = {.path = "cover/figures/links-order.svg", .picture = orders};
