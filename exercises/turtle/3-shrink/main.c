// Reads a maze. Prints one list of commands that leaves it from every cell.
#include "shrink.h"

int main(void)
{
    Maze maze;
    InputError error;
    if (!maze_read(stdin, &maze, NULL, &error))
        return input_refuse(&error);

    Commands commands = {0};
    escape(&maze, &commands);
    commands_print(&commands);
    commands_free(&commands);
    return 0;
}
