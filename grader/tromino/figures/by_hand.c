// The figures of the welcome and of "By hand".
#include "tromino/figures/sketch.h"

static Picture *welcome(void)
{
    Picture *picture = picture_new();
    sketch_floor(picture, "From this",
                 "......../......../......../......../"
                 "......../..#...../......../........");
    // A tiling that gives no method away.
    sketch_floor(picture, "to this",
                 "abbccdee/aabcddfe/cceeaaff/cdeffabb/"
                 "addfccbd/aa#eecdd/effeabbc/eefaabcc");
    return picture;
}
const Figure tromino_figure_welcome = {"tromino/figures/welcome.svg", .picture = welcome};

static Picture *question(void)
{
    Picture *picture = picture_new();
    sketch_floor(picture, "The floor", "..../..#./..../....");
    sketch_floor(picture, "The tile, turned four ways", "aa bb c   d/a   b cc dd");
    return picture;
}
const Figure tromino_figure_question = {"tromino/figures/question.svg", .picture = question};

static Picture *sample(void)
{
    Picture *picture = picture_new();
    panel_number(sketch_floor(picture, "The tiles", "bbcc/ba#c/daae/ddee"), 1, 1);
    Panel *numbers = sketch_floor(picture, "Their numbers", "2233/21#3/4115/4455");
    spot_label(panel_at(numbers, 1, 2), "0");
    panel_number(numbers, 1, 1);
    return picture;
}
const Figure tromino_figure_sample = {"tromino/figures/sample.svg", .picture = sample};

static Picture *three_floors(void)
{
    Picture *picture = picture_new();
    panel_number(sketch_floor(picture, "floor-corner.txt", "#.../..../..../...."), 1, 1);
    panel_number(sketch_floor(picture, "floor-edge.txt", "..../..../..../..#."), 1, 1);
    panel_number(sketch_floor(picture, "floor-inner.txt", "..../..../.#../...."), 1, 1);
    return picture;
}
const Figure tromino_figure_floors = {"tromino/figures/three-floors.svg",
                                      .picture = three_floors};

static Picture *stuck(void)
{
    Picture *picture = picture_new();
    picture->per_row = 4;
    sketch_floor(picture, "One tile", "#11./.1../..../....");
    sketch_floor(picture, "Two", "#112/.122/..../....");
    sketch_floor(picture, "Three", "#112/3122/33../....");
    sketch_floor(picture, "Four, and stuck", "#112/3122/3344/!!4!");
    return picture;
}
const Figure tromino_figure_stuck = {"tromino/figures/stuck.svg", .picture = stuck};

static Picture *broken(void)
{
    Picture *picture = picture_new();
    picture->per_row = 4;
    sketch_mark(sketch_floor(picture, "A bad shape", "1113/22#3/4253/4455"), '1');
    sketch_mark(picture->panels[0], '3');
    sketch_mark(sketch_floor(picture, "A number used twice", "2233/21#3/4112/4422"), '2');
    sketch_mark(sketch_floor(picture, "Too few cells", "2233/21#3/4115/4456"), '5');
    sketch_mark(picture->panels[2], '6');
    Panel *bare = sketch_floor(picture, "Bare cells", "2233/21#3/411!/44!!");
    for (int i = 0; i < bare->rows * bare->columns; i++)
        if (bare->spots[i].bad)
            spot_label(&bare->spots[i], "0");
    return picture;
}
const Figure tromino_figure_broken = {"tromino/figures/broken.svg", .picture = broken};

static Picture *shapes(void)
{
    Picture *picture = picture_new();
    picture->per_row = 4;
    sketch_floor(picture, "An L", "aa./a../...");
    sketch_floor(picture, "Straight", "bbb/.../...");
    sketch_floor(picture, "By a corner", "bb./..b/...");
    sketch_floor(picture, "Apart", "b.b/.../b..");
    return picture;
}
const Figure tromino_figure_shapes = {"tromino/figures/shapes.svg", .picture = shapes};

static Picture *counting(void)
{
    Picture *picture = picture_new();
    panel_number(sketch_floor(picture, "Input: row 2, column 3", "..../..#./..../...."), 1, 1);
    panel_number(sketch_floor(picture, "Code: the Cell {1, 2}", "..../..#./..../...."), 0, 0);
    return picture;
}
const Figure tromino_figure_counting = {"tromino/figures/counting.svg", .picture = counting};
