// A maze and a list: a word for each cell that says where its turtle ends, and then how many
// cells are possible at each moment.
#include "turtle/problems.h"

#include "base/text.h"
#include "turtle/builder.h"
#include "turtle/pictures.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 24,
    WIDEST_IN_PAIRS = 8, // Two mazes of so many columns fit side by side.
    SHORT_LIST = 12      // Up to this length, commands are dropped one at a time.
};

static const char blanks[] = " \t\r\n";

typedef struct {
    Maze maze;
    Commands commands;
    int fault; // The index of the first wrong word, or -1.
} Walk;

static char *take_word(const char **text)
{
    *text += strspn(*text, blanks);
    size_t length = strcspn(*text, blanks);
    char *word = printable(*text, length, LONGEST_QUOTE);
    *text += length;
    return word;
}

char *turtle_word_at(const char *output, int index)
{
    output = input_lines(output).rest;
    for (int i = 0; i < index; i++)
        free(take_word(&output));
    return take_word(&output);
}

static Cell cell_at(const Maze *maze, int index)
{
    return (Cell){index / maze->columns, index % maze->columns};
}

static List due_words(const Walk *walk)
{
    const Maze *maze = &walk->maze;
    List words = {0};
    for (int index = 0; index < maze->rows * maze->columns; index++) {
        Cell end = turtle_walk(maze, cell_at(maze, index), &walk->commands);
        if (maze_kind(maze, end) == CELL_FLOOR)
            list_addf(&words, "%d,%d", end.row, end.column);
        else
            list_add(&words, maze_kind(maze, end) == CELL_EXIT ? "out" : "#");
    }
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
        Cell start = cell_at(&walk->maze, walk->fault);
        return rejected(
            VERDICT_WA,
            "For the turtle that starts at (%d, %d) you print \"%s\", and \"%s\" is due.",
            start.row, start.column, given, due);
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
        char *given = take_word(&output);
        if (strcmp(given, due.items[i]) != 0) {
            walk->fault = (int)i;
            judgement = explain(walk, due.items[i], given);
        }
        free(given);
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

// Takes over the drawing.
static char *with_random_list(char *drawing, int count, Random *random)
{
    Text input = {0};
    text_add(&input, drawing);
    for (int i = 0; i < count; i++)
        text_addf(&input, "%c", direction_letter(random_below(random, DIRECTION_COUNT)));
    text_add(&input, "\n");
    free(drawing);
    return text_take(&input);
}

// A maze's recipe, with " commands=N".
static char *generate(const char *recipe)
{
    const char *setting = strstr(recipe, " commands=");
    long count = setting != NULL ? strtol(strchr(setting, '=') + 1, NULL, 10) : 0;
    char *drawing = count >= 0 && count <= COMMAND_LIMIT ? maze_from_recipe(recipe) : NULL;
    Random random = {(uint64_t)count};
    return drawing != NULL ? with_random_list(drawing, (int)count, &random) : NULL;
}

static Case vary(const Case *model, Random *random)
{
    Walk walk = {0};
    InputError error;
    if (!maze_parse(model->input, &walk.maze, &walk.commands, &error))
        fatal("a turtle test is not legal: %s", error.message);
    int count = walk.commands.count;
    commands_free(&walk.commands);
    char *drawing = maze_random(maze_plan_like(&walk.maze), random);
    return (Case){.input = with_random_list(drawing, count, random)};
}

// Shorter lists first, since they are what makes a picture hard to follow.
static void propose(const char *input, List *smaller)
{
    Walk walk = {0};
    InputError error;
    if (maze_parse(input, &walk.maze, &walk.commands, &error)) {
        int count = walk.commands.count;
        char *drawing = maze_drawing(&walk.maze);
        char *letters = turtle_letters(walk.commands.items, count, count);
        for (int length = 0; length<count; length = length> 0 ? 2 * length : 1)
            list_addf(smaller, "%s%.*s\n", drawing, length, letters);
        for (int i = 0; count > 1 && count <= SHORT_LIST && i < count; i++)
            list_addf(smaller, "%s%.*s%s\n", drawing, i, letters, letters + i + 1);
        List mazes = {0};
        maze_propose_smaller(&walk.maze, &mazes);
        for (size_t i = 0; i < mazes.count; i++)
            list_addf(smaller, "%s%s\n", mazes.items[i], letters);
        list_free(&mazes);
        free(drawing);
        free(letters);
    }
    commands_free(&walk.commands);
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
    picture_legend(picture, "● marks the cells that can hold the turtle, and G is an exit.");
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
                 maze_kind(&walk.maze, cell_at(&walk.maze, walk.fault)) == CELL_FLOOR)
            turtle_draw_journey(picture, &walk.maze, cell_at(&walk.maze, walk.fault),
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
    .generate = generate,
    .vary = vary,
    .propose = propose,
    .draw = draw,
};
