#include "turtle/problems.h"

#include "base/text.h"
#include "turtle/builder.h"

void turtle_respell(Direction *commands, int count, Spelling spelling)
{
    bool reversed = spelling == SPELLING_REVERSED || spelling == SPELLING_FROM_EXIT;
    for (int i = 0; reversed && i < count / 2; i++) {
        Direction early = commands[i];
        commands[i] = commands[count - 1 - i];
        commands[count - 1 - i] = early;
    }
    bool opposite = spelling == SPELLING_FROM_EXIT || spelling == SPELLING_OPPOSITE;
    for (int i = 0; i < count; i++) {
        bool vertical = commands[i] == UP || commands[i] == DOWN;
        if (opposite || (spelling == SPELLING_FLIPPED && vertical))
            commands[i] = maze_opposite(commands[i]);
    }
}

char *turtle_letters(const Direction *commands, int count, int limit)
{
    Text letters = {0};
    for (int i = 0; i < count && i < limit; i++)
        text_addf(&letters, "%c", direction_letter(commands[i]));
    text_add(&letters, count > limit ? "..." : "");
    return text_take(&letters);
}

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
