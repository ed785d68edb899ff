// Reads a maze and prints a short list that leaves it from every cell. The lesson,
// lessons/turtle/4-shortest.md, takes you through the files in ten steps. Begin with
// shortest.c. The contracts are in shortest.h.
#include "shortest.h"

// Standard error is for people: the judge reads only the list.
static void report(int length, Proof proof)
{
    // TODO (step 1): print the length, and later whether it is proved.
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
