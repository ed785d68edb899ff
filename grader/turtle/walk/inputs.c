// Inputs that are a maze and a list: from a recipe, at random, and smaller.
#include "turtle/problems.h"

#include "base/text.h"
#include "turtle/builder.h"

#include <stdlib.h>

enum {
    SHORT_LIST = 12 // Up to this length, commands are dropped one at a time.
};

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

char *turtle_generate_walk(const char *recipe)
{
    int count = maze_recipe_setting(recipe, "commands");
    char *drawing = count >= 0 && count <= COMMAND_LIMIT ? maze_from_recipe(recipe) : NULL;
    Random random = {(uint64_t)count};
    return drawing != NULL ? with_random_list(drawing, count, &random) : NULL;
}

Case turtle_vary_walk(const Case *model, Random *random)
{
    Maze maze;
    Commands commands = {0};
    InputError error;
    if (!maze_parse(model->input, &maze, &commands, &error))
        fatal("a turtle test is not legal: %s", error.message);
    int count = commands.count;
    commands_free(&commands);
    char *drawing = maze_random(maze_plan_like(&maze), random);
    return (Case){.input = with_random_list(drawing, count, random)};
}

// Shorter lists first, since they are what makes a picture hard to follow.
void turtle_propose_walks(const char *input, List *smaller)
{
    Maze maze;
    Commands commands = {0};
    InputError error;
    if (maze_parse(input, &maze, &commands, &error)) {
        int count = commands.count;
        char *drawing = maze_drawing(&maze);
        char *letters = turtle_letters(&commands);
        for (int length = 0; length < count; length += length == 0 ? 1 : length)
            list_addf(smaller, "%s%.*s\n", drawing, length, letters);
        for (int i = 0; count > 1 && count <= SHORT_LIST && i < count; i++)
            list_addf(smaller, "%s%.*s%s\n", drawing, i, letters, letters + i + 1);
        List mazes = {0};
        maze_propose_smaller(&maze, &mazes);
        for (size_t i = 0; i < mazes.count; i++)
            list_addf(smaller, "%s%s\n", mazes.items[i], letters);
        list_free(&mazes);
        free(drawing);
        free(letters);
    }
    commands_free(&commands);
}
