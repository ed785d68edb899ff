// The figures of turtle/1-walk.
#include "turtle/figures/examples.h"

#include "unit/figure.h"

static Picture *question(void)
{
    Maze maze = example_maze("nook");
    Ground ground = ground_of(&maze);
    Picture *picture = picture_new();
    Panel *panel = turtle_herd_panel(picture, &maze, &ground.floor);
    panel_number(panel, 0, 0);
    for (int row = 0; row < maze.rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze.columns; cell.column++)
            if (herd_has(&ground.floor, cell))
                spot_label(panel_at(panel, row, cell.column), "?");
    return picture;
}

static Picture *rules(void)
{
    Maze maze = example_maze("nook");
    Picture *picture = picture_new();
    panel_caption(example_journey(picture, &maze, (Cell){0, 1}, "D"), "D: a step");
    panel_caption(example_journey(picture, &maze, (Cell){0, 2}, "D"), "D: a bump");
    panel_caption(example_journey(picture, &maze, (Cell){1, 0}, "RRLL"), "RRLL: out");
    return picture;
}

static Picture *undo(void)
{
    Maze maze = example_maze("nook");
    Picture *picture = picture_new();
    panel_caption(example_journey(picture, &maze, (Cell){0, 0}, "RDR"), "RDR: out");
    panel_caption(example_journey(picture, &maze, (Cell){0, 2}, "RDR"), "RDR: 3 bumps");
    Panel *panel = example_journey(picture, &maze, (Cell){0, 2}, "LUL");
    panel_caption(panel, "then LUL");
    panel_at(panel, 0, 0)->bad = true;
    return picture;
}

static Picture *crowd(void)
{
    Picture *picture = EXAMPLE_FILM("nook", "R", "D", "R", "L", "U", "L");
    picture->per_row = 3;
    return picture;
}

const Figure turtle_question_figure = {"turtle/figures/question.svg", question, NULL};
const Figure turtle_rules_figure = {"turtle/figures/rules.svg", rules, NULL};
const Figure turtle_undo_figure = {"turtle/figures/undo.svg", undo, NULL};
const Figure turtle_crowd_figure = {"turtle/figures/crowd.svg", crowd, NULL};
