// Reads a maze and prints a short list that leaves it from every cell. Begin here, and go on to
// shortest.c. The contracts are in shortest.h, and the lesson is lessons/turtle/4-shortest.md.
#include "shortest.h"

// Standard error is for people: the judge reads only the list.
static void report(int length, Proof proof)
{
    // TODO: say on standard error how long the list is, and whether that is proved best.
    (void)length;
    (void)proof;
}

int main(void)
{
    Maze maze;
    InputError error;
    if (!maze_read(stdin, &maze, NULL, &error))
        return input_refuse(&error);

    Commands commands = {0};
    Proof proof = shortest_list(&maze, &commands);
    commands_print(&commands);
    report(commands.count, proof);
    commands_free(&commands);
    return 0;
}
