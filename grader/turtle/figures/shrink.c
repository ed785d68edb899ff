// The figures of turtle/3-shrink.
#include "turtle/figures/examples.h"

#include "unit/figure.h"

static Picture *five_routes(void)
{
    static const struct {
        Cell start;
        const char *letters;
    } routes[] = {{{0, 0}, "D"}, {{0, 1}, "DL"}, {{1, 1}, "L"}, {{2, 0}, "U"}, {{2, 1}, "UL"}};
    Maze maze = example_maze("fork");
    Picture *picture = picture_new();
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        panel_caption(example_journey(picture, &maze, routes[i].start, routes[i].letters), "%s",
                      routes[i].letters);
    picture->per_row = 3;
    return picture;
}

static Picture *stale(void)
{
    Picture *picture = EXAMPLE_FILM("fork", "D", "DL", "L", "U", "UL");
    panel_at(picture->panels[picture->count - 1], 0, 0)->bad = true;
    picture->per_row = 3;
    return picture;
}

static Picture *rounds(void)
{
    Picture *picture = EXAMPLE_FILM("fork", "D", "L", "U", "L");
    picture->per_row = 3;
    return picture;
}

static Picture *pushed_away(void)
{
    Picture *picture = EXAMPLE_FILM("corridor", "R", "LL", "RR");
    picture->per_row = 2;
    return picture;
}

const Figure turtle_five_routes_figure = {"turtle/figures/five-routes.svg", five_routes, NULL};
const Figure turtle_stale_figure = {"turtle/figures/stale.svg", stale, NULL};
const Figure turtle_rounds_figure = {"turtle/figures/rounds.svg", rounds, NULL};
const Figure turtle_pushed_away_figure = {"turtle/figures/pushed-away.svg", pushed_away, NULL};
