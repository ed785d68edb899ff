// The figures of "Induction" and of "The judge".
#include "draw/svg.h"
#include "tromino/figures/sketch.h"

#include <stdlib.h>

enum {
    WIDTH = 620,
    TEXT_SIZE = 13
};

static const SvgPen outline = {SVG_INK, 1.5, false};

static Picture *too_large(void)
{
    Picture *picture = picture_new();
    Panel *panel = sketch_levels(picture, NULL, 16, 12, 6, 1);
    sketch_unlabel(panel);
    sketch_cuts(panel, 8);
    return picture;
}
const Figure tromino_figure_too_large = {"tromino/figures/too-large.svg", .picture = too_large};

static Picture *levels(void)
{
    static const char *const captions[] = {"1 tile, 4 patches", "5 tiles, 16 patches",
                                           "21 tiles, nothing left"};
    Picture *picture = picture_new();
    picture->per_row = 3;
    for (int level = 1; level <= 3; level++) {
        Panel *panel = sketch_levels(picture, captions[level - 1], 8, 2, 7, level);
        sketch_unlabel(panel);
        if (level < 3)
            sketch_cuts(panel, 8 >> level);
    }
    return picture;
}
const Figure tromino_figure_levels = {"tromino/figures/levels.svg", .picture = levels};

static Picture *base_case(void)
{
    Picture *picture = picture_new();
    sketch_floor(picture, "Side 1", "#");
    sketch_floor(picture, "Side 2", "#a/aa");
    sketch_floor(picture, "Side 2", "a#/aa");
    sketch_floor(picture, "Side 2", "aa/#a");
    sketch_floor(picture, "Side 2", "aa/a#");
    return picture;
}
const Figure tromino_figure_base_case = {"tromino/figures/base-case.svg", .picture = base_case};

static Picture *numbering(void)
{
    Picture *picture = picture_new();
    panel_number(sketch_levels(picture, NULL, 8, 2, 7, 3), 1, 1);
    return picture;
}
const Figure tromino_figure_numbering = {"tromino/figures/numbering.svg", .picture = numbering};

static Picture *reused(void)
{
    Picture *picture = picture_new();
    sketch_floor(picture, "One shared counter", "2233/21#3/4115/4455");
    sketch_mark(sketch_floor(picture, "A copy in each call", "2222/21#2/2112/2222"), '2');
    return picture;
}
const Figure tromino_figure_reused = {"tromino/figures/reused.svg", .picture = reused};

static void labelled_box(Text *svg, SvgPoint center, double width, int tint, const char *words)
{
    svg_box(svg, (SvgPoint){center.x - width / 2, center.y - 15}, width, 30, svg_tint(tint),
            outline);
    svg_text(svg, center, SVG_MIDDLE, TEXT_SIZE, SVG_INK, words);
}

static char *calls(void)
{
    static const char *const corners[] = {"{0, 0}: tile 2", "{0, 2}: tile 3", "{2, 0}: tile 4",
                                          "{2, 2}: tile 5"};
    static const char *const sides[] = {"side 4", "side 2", "side 1"};
    const double left = 70, span = (WIDTH - left) / 4;
    Text svg = {0};
    for (int level = 0; level < 3; level++)
        svg_text(&svg, (SvgPoint){8, 25 + 70 * level}, SVG_START, TEXT_SIZE, SVG_INK,
                 sides[level]);
    SvgPoint root = {left + 2 * span, 25};
    for (int i = 0; i < 4; i++) {
        SvgPoint middle = {left + (i + 0.5) * span, 95};
        svg_line(&svg, (SvgPoint){root.x, 40}, (SvgPoint){middle.x, 80}, outline);
        labelled_box(&svg, middle, 116, 2, corners[i]);
        for (int leaf = 0; leaf < 4; leaf++) {
            double x = middle.x + (leaf - 1.5) * 30;
            svg_line(&svg, (SvgPoint){middle.x, 110}, (SvgPoint){x, 156}, outline);
            svg_box(&svg, (SvgPoint){x - 9, 156}, 18, 18, SVG_INK, outline);
        }
    }
    labelled_box(&svg, root, 116, 1, "{0, 0}: tile 1");
    return svg_finish(&svg, WIDTH, 184);
}
const Figure tromino_figure_calls = {"tromino/figures/calls.svg", .svg = calls};

static char *judge(void)
{
    static const char *const steps[] = {"2 2 3", "your program", "16 numbers", "the checker",
                                        "a verdict"};
    const double span = WIDTH / 5.0, width = 100;
    Text svg = {0};
    for (int i = 0; i < 5; i++) {
        SvgPoint center = {(i + 0.5) * span, 50};
        labelled_box(&svg, center, width, i % 2 == 1 ? (i + 1) / 2 : 0, steps[i]);
        if (i > 0)
            svg_arrow(&svg, (SvgPoint){center.x - span + width / 2, 50},
                      (SvgPoint){center.x - width / 2 - 1, 50}, 0,
                      (SvgPen){SVG_ARROW, 2, false});
    }
    svg_text(&svg, (SvgPoint){0.5 * span, 20}, SVG_MIDDLE, 12, SVG_INK, "standard input");
    svg_text(&svg, (SvgPoint){2.5 * span, 20}, SVG_MIDDLE, 12, SVG_INK, "standard output");
    svg_text(&svg, (SvgPoint){1.5 * span, 82}, SVG_MIDDLE, 12, SVG_INK, "1 second, 256 MB");
    return svg_finish(&svg, WIDTH, 96);
}
const Figure tromino_figure_judge = {"tromino/figures/judge.svg", .svg = judge};

static char *work(void)
{
    const int largest_k = 8, longest_bar = 440;
    Text svg = {0};
    for (int level = 0; level < largest_k; level++) {
        int tiles = 1 << 2 * level;
        double y = 18 + 24 * level,
               bar = 1 + (double)longest_bar * tiles / (1 << 2 * (largest_k - 1));
        char *side = format("side %d", 1 << (largest_k - level)), *count = format("%d", tiles);
        svg_text(&svg, (SvgPoint){72, y}, SVG_END, TEXT_SIZE, SVG_INK, side);
        svg_box(&svg, (SvgPoint){82, y - 8}, bar, 16, svg_tint(1), (SvgPen){SVG_INK, 1, false});
        svg_text(&svg, (SvgPoint){90 + bar, y}, SVG_START, TEXT_SIZE, SVG_INK, count);
        free(side);
        free(count);
    }
    return svg_finish(&svg, WIDTH, 204);
}
const Figure tromino_figure_work = {"tromino/figures/work.svg", .svg = work};

static Picture *buffer(void)
{
    static const char text[] = "98 99 100 ";
    Picture *picture = picture_new();
    Panel *panel = picture_add_panel(picture, 1, 14);
    for (int i = 0; i < panel->columns; i++)
        panel_name_column(panel, i, "%d", i);
    for (int i = 0; text[i] != '\0'; i++) {
        panel_at(panel, 0, i)->tint = 1 + (i >= 3) + (i >= 6);
        panel_at(panel, 0, i)->piece = panel_at(panel, 0, i)->tint;
        spot_label(panel_at(panel, 0, i), "%c", text[i]);
    }
    spot_label(panel_at(panel, 0, sizeof text - 1), "end");
    panel_outline(panel);
    return picture;
}
const Figure tromino_figure_buffer = {"tromino/figures/buffer.svg", .picture = buffer};
