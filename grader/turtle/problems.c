#include "turtle/problems.h"

#include "turtle/builder.h"

Judgement turtle_bad_input(const InputError *error)
{
    if (error->line == 0)
        return rejected(VERDICT_BAD_INPUT, "Not a legal input: %s.", error->message);
    return rejected(VERDICT_BAD_INPUT, "Line %ld of the input: %s.", error->line,
                    error->message);
}

Case turtle_vary_maze(const Case *model, Random *random)
{
    Maze maze = maze_of(model->input);
    return (Case){.input = maze_random(maze_plan_like(&maze), random)};
}

void turtle_propose_mazes(const char *input, List *smaller)
{
    Maze maze;
    InputError error;
    if (maze_parse(input, &maze, NULL, &error))
        maze_propose_smaller(&maze, smaller);
}
