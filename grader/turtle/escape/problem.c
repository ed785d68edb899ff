// The full problem: one list that leaves the maze from every cell.
#include "turtle/problems.h"

#include "turtle/builder.h"
#include "turtle/escape/par.h"
#include "turtle/pictures.h"

#include "base/text.h"

#include <stdlib.h>

// The beam behind a private test's par narrows as mazes grow, to keep it under a second.
enum {
    PAR_WIDTH = 1000,
    PAR_EFFORT = 1000 * 256 * 256, // The width, times the square of the number of cells.
    PAR_NARROWEST = 8,
    PAR_COMMANDS_PER_CELL = 8
};

// Of the turtles that stay in, the one with the shortest way out is the easiest to follow.
static Cell nearest_stranded(const Maze *maze, const Herd *stranded)
{
    Depths depths;
    turtle_depths(maze, &depths);
    Cell nearest = {0, 0};
    int least = MAZE_CELL_LIMIT;
    for (int row = 0; row < maze->rows; row++) {
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
            if (herd_has(stranded, cell) && depths.at[row][cell.column] < least) {
                least = depths.at[row][cell.column];
                nearest = cell;
            }
        }
    }
    return nearest;
}

static Judgement judge_list(const Maze *maze, const Commands *commands)
{
    Ground ground = ground_of(maze);
    Herd stranded = herd_stranded(&ground, commands);
    int count = herd_count(&ground, &stranded);
    if (count == 0) {
        Judgement judgement = accepted();
        judgement.length = commands->count;
        return judgement;
    }
    Cell start = nearest_stranded(maze, &stranded), end = turtle_walk(maze, start, commands);
    int starts = maze_count(maze, CELL_FLOOR);
    if (commands->count == 0)
        return rejected(VERDICT_WA,
                        "The output holds no commands, so a turtle that starts at (%d, %d) "
                        "never gets out.",
                        start.row, start.column);
    char *extent = count == starts ? must_copy("every start")
                                   : format("%d of the %d starts", count, starts);
    Judgement judgement = rejected(VERDICT_WA,
                                   "A turtle that starts at (%d, %d) obeys your list, %s, and "
                                   "ends at (%d, %d), still inside. The list fails from %s.",
                                   start.row, start.column, commands_quote(commands).text,
                                   end.row, end.column, extent);
    free(extent);
    return judgement;
}

static Judgement check(const Case *test, const char *output)
{
    Maze maze;
    InputError error;
    if (!maze_parse(test->input, &maze, NULL, &error))
        return turtle_bad_input(&error);
    Commands commands = {0};
    Judgement judgement =
        commands_parse(input_lines(output), &commands, &error)
            ? judge_list(&maze, &commands)
            : rejected(commands.count == COMMAND_LIMIT ? VERDICT_WA : VERDICT_PE,
                       "Line %ld of the output: %s.", error.line, error.message);
    commands_free(&commands);
    return judgement;
}

// The share of the turtles that get out.
static double closeness(const Case *test, const char *output)
{
    Maze maze;
    InputError error;
    Commands commands = {0};
    double share = 0;
    if (maze_parse(test->input, &maze, NULL, &error) &&
        commands_parse(input_lines(output), &commands, &error)) {
        Ground ground = ground_of(&maze);
        Herd stranded = herd_stranded(&ground, &commands);
        share = 1 - herd_count(&ground, &stranded) / (maze_count(&maze, CELL_FLOOR) + 1.0);
    }
    commands_free(&commands);
    return share;
}

static Case vary(const Case *model, Random *random)
{
    Case varied = turtle_vary_maze(model, random);
    if (model->best <= 0)
        return varied;
    Maze maze = maze_of(varied.input);
    int cells = maze.rows * maze.columns, width = PAR_EFFORT / (cells * cells);
    width = width > PAR_WIDTH ? PAR_WIDTH : width < PAR_NARROWEST ? PAR_NARROWEST : width;
    varied.best = turtle_par(&maze, PAR_BACKWARD, width, PAR_COMMANDS_PER_CELL * cells);
    if (varied.best > 0)
        return varied;
    free(varied.input);
    return (Case){.input = must_copy(model->input), .best = model->best};
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    Maze maze;
    InputError error;
    if (!maze_parse(test->input, &maze, NULL, &error))
        return NULL;
    Picture *picture = picture_new();
    Commands commands = {0};
    if (commands_parse(input_lines(output), &commands, &error)) {
        Ground ground = ground_of(&maze);
        Herd stranded = herd_stranded(&ground, &commands);
        bool fails = herd_count(&ground, &stranded) > 0;
        if (!fails || purpose != DRAW_FAILURE)
            turtle_draw_film(picture, &maze, &commands, true, purpose);
        char *film_legend = picture->legend != NULL ? must_copy(picture->legend) : NULL;
        if (fails)
            turtle_draw_journey(picture, &maze, nearest_stranded(&maze, &stranded), &commands,
                                purpose);
        if (fails && film_legend != NULL) {
            char *both = format("%s\n%s", film_legend, picture->legend);
            picture_legend(picture, "%s", both);
            free(both);
        }
        free(film_legend);
    } else {
        Panel *panel = turtle_panel(picture, &maze);
        panel_number(panel, 0, 0);
        turtle_fit(panel, (Cell){0, 0}, purpose);
    }
    commands_free(&commands);
    return picture;
}

const Problem turtle_escape_problem = {
    .name = "turtle-escape",
    .check = check,
    .closeness = closeness,
    .generate = maze_from_recipe,
    .vary = vary,
    .propose = turtle_propose_mazes,
    .draw = draw,
};
