// The figures of turtle/4-shortest.
#include "turtle/figures/examples.h"

#include "base/text.h"
#include "unit/figure.h"

static Picture *greedy(void)
{
    return EXAMPLE_FILM("hook", "RRURULLLDR", "RURULLLDR");
}

static Picture *optimum(void)
{
    return EXAMPLE_FILM("hook", "RRUL", "UR", "ULLLDR");
}

static Picture *backward(void)
{
    static const char *const endings[] = {"R", "RR", "DRR", "LDRR"};
    Maze maze = example_maze("nook");
    Ground ground = ground_of(&maze);
    Picture *picture = picture_new();
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        Commands commands = commands_of(endings[i]);
        Herd saved = herd_stranded(&ground, &commands);
        commands_free(&commands);
        Panel *panel = turtle_panel(picture, &maze);
        for (int row = 0; row < maze.rows; row++) {
            saved.rows[row] ^= ground.floor.rows[row];
            for (Cell cell = {row, 0}; cell.column < maze.columns; cell.column++) {
                if (herd_has(&saved, cell)) {
                    spot_label(panel_at(panel, row, cell.column), "+");
                    panel_at(panel, row, cell.column)->tint = TURTLE_TINT_PATH;
                }
            }
        }
        panel_caption(panel, "%s saves %d", endings[i], herd_count(&ground, &saved));
    }
    return picture;
}

static Picture *pair(void)
{
    Maze maze = example_maze("nook");
    Picture *picture = picture_new();
    panel_caption(example_journey(picture, &maze, (Cell){0, 2}, "LDR"), "LDR from (0, 2)");
    Panel *panel = example_journey(picture, &maze, (Cell){0, 0}, "LDR");
    panel_caption(panel, "LDR from (0, 0)");
    panel_at(panel, 1, 1)->bad = true;
    return picture;
}

static Picture *places(void)
{
    Maze maze = example_maze("fork");
    Picture *picture = picture_new();
    Panel *panel = turtle_panel(picture, &maze);
    char letter = 'a';
    for (int row = 0; row < maze.rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze.columns; cell.column++)
            if (maze_kind(&maze, cell) == CELL_FLOOR)
                spot_label(panel_at(panel, row, cell.column), "%c", letter++);
    return picture;
}

const Figure turtle_greedy_figure = {"turtle/figures/greedy.svg", greedy, NULL};
const Figure turtle_optimum_figure = {"turtle/figures/optimum.svg", optimum, NULL};
const Figure turtle_places_figure = {"turtle/figures/places.svg", places, NULL};
const Figure turtle_backward_figure = {"turtle/figures/backward.svg", backward, NULL};
const Figure turtle_pair_figure = {"turtle/figures/pair.svg", pair, NULL};
