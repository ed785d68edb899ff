// The figures of "Quadrants" and of "Where does the first tile go?", and the first of "Induction".
#include "tromino/figures/sketch.h"

static Panel *bare_floor(Picture *picture, const char *caption, int side)
{
    Panel *panel = picture_add_panel(picture, side, side);
    if (caption != NULL)
        panel_caption(panel, "%s", caption);
    panel_outline(panel);
    return panel;
}

static Picture *larger(void)
{
    Picture *picture = picture_new();
    sketch_levels(picture, "A floor that you can do", 4, 2, 3, 0);
    sketch_levels(picture, "One with four times the cells", 8, 6, 3, 0);
    return picture;
}
const Figure tromino_figure_larger = {"tromino/figures/larger.svg", .picture = larger};

static Picture *quadrants(void)
{
    static const char *const names[] = {"TL", "TR", "BL", "BR"};
    Picture *picture = picture_new();
    Panel *panel = bare_floor(picture, NULL, 8);
    for (int i = 0; i < 4; i++) {
        sketch_tint(panel, i / 2 * 4, i % 2 * 4, 4, i + 1);
        spot_label(panel_at(panel, i / 2 * 4, i % 2 * 4), "%s", names[i]);
    }
    sketch_cuts(panel, 4);
    panel_number(panel, 0, 0);
    return picture;
}
const Figure tromino_figure_quadrants = {"tromino/figures/quadrants.svg", .picture = quadrants};

static Picture *border(void)
{
    Picture *picture = picture_new();
    Panel *panel = picture_add_panel(picture, 1, 8);
    panel_caption(panel, "The columns of a floor with side 8");
    for (int column = 0; column < 8; column++) {
        panel_name_column(panel, column, "%d", column);
        spot_label(panel_at(panel, 0, column), column < 4 ? "L" : "R");
        panel_at(panel, 0, column)->tint = 1 + column / 4;
    }
    panel_outline(panel);
    sketch_cuts(panel, 4);
    return picture;
}
const Figure tromino_figure_border = {"tromino/figures/border.svg", .picture = border};

static Picture *centers(void)
{
    Picture *picture = picture_new();
    for (int side = 2; side <= 8; side *= 2) {
        Panel *panel = bare_floor(picture, NULL, side);
        panel_caption(panel, "Side %d", side);
        for (int i = 0; i < 4; i++) {
            Spot *spot = panel_at(panel, side / 2 - 1 + i / 2, side / 2 - 1 + i % 2);
            spot->tint = i + 1;
            spot_label(spot, "C");
        }
        sketch_cuts(panel, side / 2);
        panel_number(panel, 0, 0);
    }
    return picture;
}
const Figure tromino_figure_centers = {"tromino/figures/centers.svg", .picture = centers};

static Picture *elsewhere(void)
{
    Picture *picture = picture_new();
    Panel *floor = sketch_floor(picture, "On the floor: {5, 2}",
                                "......../......../......../......../"
                                "aaaa..../aa#a..../aaaa..../aaaa....");
    panel_number(floor, 0, 0);
    Panel *square =
        sketch_floor(picture, "From the corner: 1 down, 2 right", "aaaa/aa#a/aaaa/aaaa");
    for (int i = 0; i < 4; i++) {
        panel_name_row(square, i, "+%d", i);
        panel_name_column(square, i, "+%d", i);
    }
    sketch_cuts(square, 2);
    return picture;
}
const Figure tromino_figure_elsewhere = {"tromino/figures/elsewhere.svg", .picture = elsewhere};

static Picture *chain(void)
{
    static const char *const captions[] = {"bottom-left", "top-right", "bottom-left"};
    const int row = 5, column = 2;
    Picture *picture = picture_new();
    for (int step = 0, side = 8; side > 1; step++, side /= 2) {
        int down = row % side, right = column % side, half = side / 2;
        Panel *panel = sketch_levels(picture, captions[step], side, down + 1, right + 1, 0);
        sketch_tint(panel, down / half * half, right / half * half, half, 1);
        spot_label(panel_at(panel, half - 1 + down / half, half - 1 + right / half), "C");
        sketch_cuts(panel, half);
        panel_number(panel, row - down, column - right);
    }
    return picture;
}
const Figure tromino_figure_chain = {"tromino/figures/chain.svg", .picture = chain};

static Picture *uneven(void)
{
    Picture *picture = picture_new();
    Panel *panel = sketch_levels(picture, NULL, 8, 2, 7, 0);
    sketch_tint(panel, 0, 4, 4, 2);
    sketch_cuts(panel, 4);
    panel_number(panel, 0, 0);
    return picture;
}
const Figure tromino_figure_uneven = {"tromino/figures/uneven.svg", .picture = uneven};

static Picture *attempts(void)
{
    Picture *picture = picture_new();
    Panel *inside = sketch_floor(picture, "First try",
                                 "aa....../a.....#./......../......../"
                                 "......../......../......../........");
    Panel *across = sketch_floor(picture, "Second try",
                                 "......../......#./......../a......./"
                                 "aa....../......../......../........");
    sketch_cuts(inside, 4);
    panel_number(inside, 0, 0);
    sketch_cuts(across, 4);
    panel_number(across, 0, 0);
    return picture;
}
const Figure tromino_figure_attempts = {"tromino/figures/attempts.svg", .picture = attempts};

static Picture *four_ways(void)
{
    static const char *const captions[] = {"Top-left", "Top-right", "Bottom-left",
                                           "Bottom-right"};
    static const int pillars[][2] = {{1, 2}, {1, 4}, {3, 1}, {3, 3}};
    Picture *picture = picture_new();
    picture->per_row = 4;
    for (int i = 0; i < 4; i++) {
        Panel *panel = sketch_levels(picture, captions[i], 4, pillars[i][0], pillars[i][1], 1);
        sketch_unlabel(panel);
        sketch_cuts(panel, 2);
    }
    return picture;
}
const Figure tromino_figure_four_ways = {"tromino/figures/four-ways.svg", .picture = four_ways};

static Picture *wrong_side(void)
{
    Picture *picture = picture_new();
    sketch_cuts(sketch_floor(picture, "One in each quadrant", "...#/.a../.aa./...."), 2);
    Panel *wrong = sketch_floor(picture, "Two in one, none in another", "...#/.aa./..a./....");
    panel_at(wrong, 1, 2)->bad = true;
    sketch_cuts(wrong, 2);
    return picture;
}
const Figure tromino_figure_wrong_side = {"tromino/figures/wrong-side.svg",
                                          .picture = wrong_side};

static Picture *central(void)
{
    Picture *picture = picture_new();
    Panel *panel = sketch_levels(picture, NULL, 8, 2, 7, 1);
    sketch_cuts(panel, 4);
    panel_number(panel, 0, 0);
    return picture;
}
const Figure tromino_figure_central = {"tromino/figures/central.svg", .picture = central};

static Picture *four_patches(void)
{
    static const char *const captions[] = {"Top-left", "Top-right", "Bottom-left",
                                           "Bottom-right"};
    static const int occupied[][2] = {{4, 4}, {2, 3}, {1, 4}, {1, 1}};
    Picture *picture = picture_new();
    picture->per_row = 2;
    for (int i = 0; i < 4; i++)
        panel_number(sketch_levels(picture, captions[i], 4, occupied[i][0], occupied[i][1], 0),
                     i / 2 * 4, i % 2 * 4);
    return picture;
}
const Figure tromino_figure_patches = {"tromino/figures/four-patches.svg",
                                       .picture = four_patches};
