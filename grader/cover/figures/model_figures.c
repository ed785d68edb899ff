// The figures of the lesson cover/1-model.
#include "cover/matrix_picture.h"
#include "cover/matrix_text.h"
#include "draw/svg.h"
#include "unit/figure.h"

static const int example_cover[] = {1, 3, 5};

static char *cards(void)
{
    const SvgPen pen = {SVG_INK, 1.5, false};
    Instance instance = matrix_parse(MATRIX_EXAMPLE);
    Text svg = {0};
    for (int number = 0; number < instance.option_count; number++) {
        Option option = instance_option(&instance, number);
        OptionLabel label = instance_option_label(number);
        int row = number / 2;
        SvgPoint corner = {10 + 204 * (number % 2), 10 + 70 * row};
        svg_box(&svg, corner, 192, 56, svg_tint(1), pen);
        svg_text(&svg, (SvgPoint){corner.x + 20, corner.y + 28}, SVG_MIDDLE, 20, SVG_INK,
                 label.text);
        for (int i = 0; i < option.size; i++) {
            SvgPoint center = {corner.x + 56 + 37 * i, corner.y + 28};
            svg_circle(&svg, center, 15, SVG_PAPER, pen);
            svg_text(&svg, center, SVG_MIDDLE, 17, SVG_INK, instance.names[option.items[i]]);
        }
    }
    instance_free(&instance);
    return svg_finish(&svg, 416, 216);
}

static Picture *matrix(void)
{
    Instance instance = matrix_parse(MATRIX_EXAMPLE);
    Picture *picture = picture_new();
    Panel *panel = matrix_panel(picture, &instance, DRAW_WHOLE);
    for (size_t i = 0; i < COUNT_OF(example_cover); i++)
        matrix_choose_row(panel, example_cover[i]);
    instance_free(&instance);
    return picture;
}

static Picture *dominoes(void)
{
    const int cover[] = {0, 2, 6};
    Instance instance = matrix_parse("a b c d e f\na b\nb c\nd e\ne f\na d\nb e\nc f\n");
    Picture *picture = picture_new();
    Panel *floor = picture_add_panel(picture, 2, 3);
    Panel *panel = matrix_panel(picture, &instance, DRAW_WHOLE);
    for (size_t i = 0; i < COUNT_OF(cover); i++) {
        Option option = instance_option(&instance, cover[i]);
        matrix_choose_row(panel, cover[i]);
        for (int k = 0; k < option.size; k++) {
            Spot *spot = panel_at(floor, option.items[k] / 3, option.items[k] % 3);
            spot->piece = (long long)i + 1;
            spot->tint = MATRIX_TINT_CHOSEN;
            spot_label(spot, "%s", instance.names[option.items[k]]);
        }
    }
    panel_outline(floor);
    panel_caption(floor, "A tiling");
    panel_caption(panel, "Every place for a domino");
    instance_free(&instance);
    return picture;
}

static char *graph(void)
{
    const SvgPen pen = {SVG_INK, 1.5, false};
    Instance instance = matrix_parse(MATRIX_EXAMPLE);
    Text svg = {0};
    for (int number = 0; number < instance.option_count; number++) {
        Option option = instance_option(&instance, number);
        OptionLabel label = instance_option_label(number);
        bool is_chosen = number % 2 == 1;
        SvgPoint at = {56 + 52 * number, 52};
        for (int i = 0; i < option.size; i++)
            svg_line(&svg, at, (SvgPoint){30 + 52 * option.items[i], 192},
                     is_chosen ? (SvgPen){SVG_INK, 3, false} : (SvgPen){SVG_GRAY, 1.2, false});
        svg_box(&svg, (SvgPoint){at.x - 17, at.y - 17}, 34, 34,
                svg_tint(is_chosen ? MATRIX_TINT_CHOSEN : 0), pen);
        svg_text(&svg, at, SVG_MIDDLE, 18, SVG_INK, label.text);
    }
    for (int item = 0; item < instance.item_count; item++) {
        SvgPoint at = {30 + 52 * item, 192};
        svg_circle(&svg, at, 17, SVG_PAPER, pen);
        svg_text(&svg, at, SVG_MIDDLE, 18, SVG_INK, instance.names[item]);
    }
    svg_text(&svg, (SvgPoint){186, 16}, SVG_MIDDLE, 15, SVG_INK, "options");
    svg_text(&svg, (SvgPoint){186, 228}, SVG_MIDDLE, 15, SVG_INK, "items");
    instance_free(&instance);
    return svg_finish(&svg, 372, 244);
}

static Picture *transpose(void)
{
    Instance instance = matrix_parse(MATRIX_EXAMPLE);
    Picture *picture = picture_new();
    picture->per_row = 1;
    Panel *upright = matrix_panel(picture, &instance, DRAW_WHOLE);
    Panel *turned = picture_add_panel(picture, upright->columns, upright->rows);
    for (int item = 0; item < instance.item_count; item++) {
        bool is_chosen = item == 0 || item == 1 || item == 4;
        panel_name_column(upright, item, "%s%d", is_chosen ? "*" : "", item + 1);
        panel_name_row(turned, item, "%s", upright->column_names[item]);
        for (int option = 0; option < instance.option_count; option++) {
            panel_at(upright, option, item)->tint = is_chosen ? MATRIX_TINT_CHOSEN : 0;
            *panel_at(turned, item, option) = *panel_at(upright, option, item);
            panel_at(turned, item, option)->walls = 0;
            panel_name_column(turned, option, "%s", upright->row_names[option]);
        }
    }
    panel_outline(turned);
    panel_caption(upright, "An exact hitting set");
    panel_caption(turned, "An exact cover of the transpose");
    instance_free(&instance);
    return picture;
}

static Picture *reduction(void)
{
    const char *const names[] = {"x true",  "x false", "y true",  "y false",
                                 "P by p1", "P by p2", "Q by q1", "Q by q2",
                                 "spare",   "spare",   "spare",   "spare"};
    const int cover[] = {0, 2, 4, 7, 9};
    Instance instance = matrix_parse("x y P Q p1 p2 q1 q2\nx q1\nx p1\ny\ny p2 q2\n"
                                     "P p1\nP p2\nQ q1\nQ q2\np1\np2\nq1\nq2\n");
    Picture *picture = picture_new();
    Panel *panel = matrix_panel(picture, &instance, DRAW_WHOLE);
    for (int row = 0; row < panel->rows; row++)
        panel_name_row(panel, row, "%s", names[row]);
    for (size_t i = 0; i < COUNT_OF(cover); i++) {
        matrix_choose_row(panel, cover[i]);
        panel_name_row(panel, cover[i], "*%s", names[cover[i]]);
    }
    instance_free(&instance);
    return picture;
}

const Figure model_cards_figure = {.path = "cover/figures/model-cards.svg", .svg = cards};
const Figure model_matrix_figure = {.path = "cover/figures/model-matrix.svg",
                                    .picture = matrix};
const Figure model_dominoes_figure = {.path = "cover/figures/model-dominoes.svg",
                                      .picture = dominoes};
const Figure model_graph_figure = {.path = "cover/figures/model-graph.svg", .svg = graph};
const Figure model_transpose_figure = {.path = "cover/figures/model-transpose.svg",
                                       .picture = transpose};
const Figure model_reduction_figure = {.path = "cover/figures/model-reduction.svg",
                                       .picture = reduction};
