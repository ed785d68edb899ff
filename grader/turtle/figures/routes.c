// The figures of turtle/2-routes.
#include "turtle/figures/examples.h"

#include "unit/figure.h"

enum {
    RING_DEPTH = 4
};

// The ring, with the distances up to `reached`. Those equal to `newest` are tinted.
static Panel *add_depths(Picture *picture, int reached, int newest)
{
    Maze maze = example_maze("ring");
    Depths depths;
    turtle_depths(&maze, &depths);
    Panel *panel = turtle_panel(picture, &maze);
    for (int row = 0; row < maze.rows; row++) {
        for (int column = 0; column < maze.columns; column++) {
            int depth = depths.at[row][column];
            if (depth <= reached)
                spot_label(panel_at(panel, row, column), "%d", depth);
            if (depth == newest)
                panel_at(panel, row, column)->tint = TURTLE_TINT_TURTLE;
        }
    }
    return panel;
}

static Picture *two_ways(void)
{
    Maze maze = example_maze("ring");
    Picture *picture = picture_new();
    panel_caption(example_journey(picture, &maze, (Cell){1, 1}, "RDLLUU"), "RDLLUU: 6");
    panel_caption(example_journey(picture, &maze, (Cell){1, 1}, "RULL"), "RULL: 4");
    return picture;
}

static Picture *waves(void)
{
    Picture *picture = picture_new();
    for (int wave = 0; wave <= RING_DEPTH; wave++)
        panel_caption(add_depths(picture, wave, wave), "wave %d", wave);
    picture->per_row = 3;
    return picture;
}

static Picture *downhill(void)
{
    static const char *const routes[] = {"UULL", "LLUU"};
    Maze maze = example_maze("ring");
    Picture *picture = picture_new();
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        Panel *panel = add_depths(picture, RING_DEPTH, -1);
        Commands commands = commands_of(routes[i]);
        turtle_trace(panel, &maze, (Cell){2, 2}, &commands);
        spot_label(panel_at(panel, 2, 2), "%d", commands.count);
        panel_caption(panel, "%s", routes[i]);
        commands_free(&commands);
    }
    return picture;
}

const Figure turtle_two_ways_figure = {"turtle/figures/two-ways.svg", two_ways, NULL};
const Figure turtle_waves_figure = {"turtle/figures/waves.svg", waves, NULL};
const Figure turtle_downhill_figure = {"turtle/figures/downhill.svg", downhill, NULL};
