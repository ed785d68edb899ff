// A shortest route from each cell: lines of a row, a column and commands, in any order.
#include "turtle/problems.h"

#include "base/text.h"
#include "turtle/builder.h"
#include "turtle/pictures.h"

#include <stdlib.h>

// An answer being read. After a fault in a route, `start` and `route` are that route.
typedef struct {
    Maze maze;
    RouteSlip slip;
    Depths depths;
    Herd listed;
    Cell start;
    Commands route;
    bool route_is_wrong;
    Panel *arrows; // If not null, it gets each route's first step and length.
} Reading;

// Whether the route's first command that gains nothing is into a wall with a nearer cell behind.
static bool heads_through_a_wall(const Reading *reading)
{
    const Maze *maze = &reading->maze;
    Commands sound = reading->route;
    sound.count =
        turtle_progress(maze, &reading->depths, reading->start, sound.items, sound.count);
    if (sound.count == reading->route.count)
        return false;
    Direction command = reading->route.items[sound.count];
    Cell cell = turtle_walk(maze, reading->start, &sound), behind = maze_beside(cell, command);
    return maze_contains(maze, behind) && maze_has_wall(maze, cell, command) &&
           reading->depths.at[behind.row][behind.column] <
               reading->depths.at[cell.row][cell.column];
}

static bool is_excused(const Reading *reading, Cell end)
{
    int due = reading->depths.at[reading->start.row][reading->start.column];
    int left = reading->depths.at[end.row][end.column];
    if (reading->slip.excuse == EXCUSE_DETOUR)
        return left == 0;
    if (reading->slip.excuse == EXCUSE_LAST_STEP)
        return left == 1 && reading->route.count == due - 1;
    return reading->slip.excuse == EXCUSE_WALL && heads_through_a_wall(reading);
}

static Judgement judge_route(Reading *reading)
{
    Cell start = reading->start, end = turtle_walk(&reading->maze, start, &reading->route);
    int due = reading->depths.at[start.row][start.column], count = reading->route.count;
    bool is_out = maze_kind(&reading->maze, end) == CELL_EXIT;
    if ((is_out && count == due) || is_excused(reading, end))
        return accepted();
    reading->route_is_wrong = true;
    CommandsQuote quote = commands_quote(&reading->route);
    if (is_out)
        return rejected(
            VERDICT_WA,
            "Your route from (%d, %d), %s, has length %d. A shortest one has length %d.",
            start.row, start.column, quote.text, count, due);
    return rejected(VERDICT_WA,
                    "Your route from (%d, %d), %s, ends at (%d, %d), which is not an exit.",
                    start.row, start.column, count > 0 ? quote.text : "which is empty", end.row,
                    end.column);
}

static Judgement judge_line(Reading *reading, const char *text, long number)
{
    char *after_row = NULL, *rest = NULL;
    long row = strtol(text, &after_row, 10), column = strtol(after_row, &rest, 10);
    if (rest == after_row)
        return rejected(VERDICT_PE,
                        "Line %ld of the output should be a row, a column and a route, such as "
                        "\"0 2 LDR\".",
                        number);
    InputError error;
    reading->route.count = 0;
    if (!commands_parse(input_lines(rest), &reading->route, &error))
        return rejected(VERDICT_PE, "Line %ld of the output: %s.", number, error.message);
    if (row < 0 || row >= reading->maze.rows || column < 0 || column >= reading->maze.columns ||
        reading->depths.at[row][column] < 0)
        return rejected(VERDICT_WA,
                        "Line %ld of the output is for (%ld, %ld), where no turtle can start. "
                        "Rows and columns count from 0.",
                        number, row, column);
    reading->start = (Cell){(int)row, (int)column};
    if (herd_has(&reading->listed, reading->start))
        return rejected(VERDICT_WA, "Line %ld of the output is a second one for (%ld, %ld).",
                        number, row, column);
    herd_add(&reading->listed, reading->start);
    turtle_respell(&reading->route, reading->slip.spelling);
    if (reading->arrows != NULL && reading->route.count > 0) {
        Spot *spot = panel_at(reading->arrows, (int)row, (int)column);
        spot->arrows = (unsigned)SIDE_TOP << reading->route.items[0];
        spot_label(spot, "%d", reading->route.count);
    }
    return judge_route(reading);
}

static Judgement judge_answer(Reading *reading, const char *output)
{
    const Maze *maze = &reading->maze;
    turtle_depths(maze, &reading->depths);
    InputLines lines = input_lines(output);
    for (InputLine line; input_next_line(&lines, &line);) {
        if (line.length == 0)
            continue;
        Text text = {0};
        text_add_bytes(&text, line.start, line.length);
        Judgement judgement = judge_line(reading, text.data, line.number);
        free(text.data);
        if (judgement.verdict != VERDICT_AC)
            return judgement;
    }
    for (int row = 0; row < maze->rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++)
            if (maze_kind(maze, cell) == CELL_FLOOR && !herd_has(&reading->listed, cell))
                return rejected(VERDICT_WA, "The output has no line for the cell (%d, %d).",
                                row, cell.column);
    return accepted();
}

bool turtle_routes_hold(const Maze *maze, const char *output, RouteSlip slip)
{
    Reading reading = {.maze = *maze, .slip = slip};
    Judgement judgement = judge_answer(&reading, output);
    commands_free(&reading.route);
    return judgement.verdict == VERDICT_AC;
}

static Judgement check(const Case *test, const char *output)
{
    Reading reading = {0};
    InputError error;
    if (!maze_parse(test->input, &reading.maze, NULL, &error))
        return turtle_bad_input(&error);
    Judgement judgement = judge_answer(&reading, output);
    commands_free(&reading.route);
    return judgement;
}

// The right lines, as a share of the starts and the wrong lines.
static double closeness(const Case *test, const char *output)
{
    Reading reading = {0};
    InputError error;
    if (!maze_parse(test->input, &reading.maze, NULL, &error))
        return 0;
    turtle_depths(&reading.maze, &reading.depths);
    int right = 0, wrong = 0;
    InputLines lines = input_lines(output);
    for (InputLine line; wrong < MAZE_CELL_LIMIT && input_next_line(&lines, &line);) {
        char *text = format("%.*s", (int)line.length, line.start);
        if (line.length > 0)
            ++*(judge_line(&reading, text, line.number).verdict == VERDICT_AC ? &right
                                                                              : &wrong);
        free(text);
    }
    commands_free(&reading.route);
    return right / (maze_count(&reading.maze, CELL_FLOOR) + wrong + 1.0);
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    Reading reading = {0};
    InputError error;
    if (!maze_parse(test->input, &reading.maze, NULL, &error))
        return NULL;
    Picture *picture = picture_new();
    reading.arrows = turtle_panel(picture, &reading.maze);
    panel_number(reading.arrows, 0, 0);
    judge_answer(&reading, output);
    if (reading.route_is_wrong) {
        picture_free(picture);
        picture = picture_new();
        turtle_draw_journey(picture, &reading.maze, reading.start, &reading.route, purpose);
    } else {
        bool cropped = turtle_fit(reading.arrows, (Cell){0, 0}, purpose);
        picture_legend(picture, "Each cell shows its route's length and first step.%s",
                       cropped ? "\nThis is the top left of the maze." : "");
    }
    commands_free(&reading.route);
    return picture;
}

const Problem turtle_routes_problem = {
    .name = "turtle-routes",
    .check = check,
    .closeness = closeness,
    .generate = maze_from_recipe,
    .vary = turtle_vary_maze,
    .propose = turtle_propose_mazes,
    .draw = draw,
};
