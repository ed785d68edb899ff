// A maze and a list: a word for each cell that says where its turtle ends, and then how many
// cells are possible at each moment.
#include "turtle/problems.h"

#include "base/text.h"
#include "turtle/pictures.h"
#include "unit/words.h"

#include <string.h>

enum {
    WIDEST_IN_PAIRS = 8 // Two mazes of so many columns fit side by side.
};

typedef struct {
    Maze maze;
    Commands commands;
    int fault; // The index of the first wrong word, or -1.
} Walk;

void turtle_add_end(const Maze *maze, Cell cell, List *words)
{
    if (maze_kind(maze, cell) == CELL_FLOOR)
        list_addf(words, "%d,%d", cell.row, cell.column);
    else
        list_add(words, maze_kind(maze, cell) == CELL_EXIT ? "out" : "#");
}

static List due_words(const Walk *walk)
{
    const Maze *maze = &walk->maze;
    List words = {0};
    for (int index = 0; index < maze->rows * maze->columns; index++)
        turtle_add_end(maze, turtle_walk(maze, maze_cell(maze, index), &walk->commands),
                       &words);
    list_add(&words, "possible:");
    Ground ground = ground_of(maze);
    Herd herd = ground.floor;
    for (int i = 0; i <= walk->commands.count; i++) {
        if (i > 0)
            herd_push(&ground, &herd, walk->commands.items[i - 1]);
        list_addf(&words, "%d", herd_count(&ground, &herd));
    }
    list_add(&words, "");
    return words;
}

static Judgement explain(const Walk *walk, const char *due, const char *given)
{
    int cells = walk->maze.rows * walk->maze.columns, obeyed = walk->fault - cells - 1;
    if (given[0] == '\0')
        return rejected(VERDICT_PE, "The output stops where \"%s\" is due.", due);
    if (due[0] == '\0')
        return rejected(VERDICT_PE, "The output goes on with \"%s\" after the last count.",
                        given);
    if (walk->fault == cells)
        return rejected(VERDICT_PE, "The output has \"%s\" where \"%s\" is due.", given, due);
    if (walk->fault < cells) {
        Cell start = maze_cell(&walk->maze, walk->fault);
        return rejected(VERDICT_WA,
                        "For the turtle that starts at (%d, %d)%s and obeys the list %s, you "
                        "print \"%s\", and \"%s\" is due.",
                        start.row, start.column,
                        maze_kind(&walk->maze, start) == CELL_EXIT ? ", an exit," : "",
                        commands_quote(&walk->commands).text, given, due);
    }
    if (obeyed == 0)
        return rejected(VERDICT_WA,
                        "The number of possible cells at the start is %s, and you print %s. "
                        "Exits and sealed cells do not count.",
                        due, given);
    return rejected(
        VERDICT_WA,
        "The number of possible cells after command %d, which is %c, is %s, and you "
        "print %s. Turtles in one cell count once, and those that are out not at all.",
        obeyed, direction_letter(walk->commands.items[obeyed - 1]), due, given);
}

static Judgement judge_walk(Walk *walk, const char *input, const char *output)
{
    *walk = (Walk){.fault = -1};
    InputError error;
    if (!maze_parse(input, &walk->maze, &walk->commands, &error))
        return turtle_bad_input(&error);
    List due = due_words(walk);
    Judgement judgement = accepted();
    output = input_lines(output).rest;
    for (size_t i = 0; i < due.count && walk->fault < 0; i++) {
        OutputWord given = output_next_word(&output);
        if (strcmp(given.text, due.items[i]) != 0) {
            walk->fault = (int)i;
            judgement = explain(walk, due.items[i], given.text);
        }
    }
    list_free(&due);
    return judgement;
}

static Judgement check(const Case *test, const char *output)
{
    Walk walk;
    Judgement judgement = judge_walk(&walk, test->input, output);
    commands_free(&walk.commands);
    return judgement;
}

// The true crowd before and after the command whose count is wrong.
static void draw_count(Picture *picture, const Walk *walk, int obeyed, DrawPurpose purpose)
{
    Ground ground = ground_of(&walk->maze);
    Herd herd = ground.floor;
    for (int i = 0; i <= obeyed; i++) {
        if (i > 0)
            herd_push(&ground, &herd, walk->commands.items[i - 1]);
        if (i < obeyed - 1 || (i < obeyed && walk->maze.columns > WIDEST_IN_PAIRS))
            continue;
        Panel *panel = turtle_herd_panel(picture, &walk->maze, &herd);
        panel_caption(panel, i == 0 ? "at the start" : "after command %d", i);
        turtle_fit(panel, (Cell){0, 0}, purpose);
    }
    picture_legend(
        picture,
        "● marks the cells that can hold the turtle, and G is an exit.\nThe list is %s",
        walk->commands.count > 0 ? commands_quote(&walk->commands).text : "empty");
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    Walk walk;
    Picture *picture = NULL;
    if (judge_walk(&walk, test->input, output).verdict != VERDICT_BAD_INPUT) {
        picture = picture_new();
        int cells = walk.maze.rows * walk.maze.columns, obeyed = walk.fault - cells - 1;
        if (walk.fault < 0)
            turtle_draw_film(picture, &walk.maze, &walk.commands, false, purpose);
        else if (walk.fault < cells &&
                 maze_kind(&walk.maze, maze_cell(&walk.maze, walk.fault)) == CELL_FLOOR)
            turtle_draw_journey(picture, &walk.maze, maze_cell(&walk.maze, walk.fault),
                                &walk.commands, purpose);
        else
            draw_count(picture, &walk, obeyed < 0 || obeyed > walk.commands.count ? 0 : obeyed,
                       purpose);
    }
    commands_free(&walk.commands);
    return picture;
}

const Problem turtle_walk_problem = {
    .name = "turtle-walk",
    .check = check,
    .generate = turtle_generate_walk,
    .vary = turtle_vary_walk,
    .propose = turtle_propose_walks,
    .draw = draw,
};
