// Reads a maze and prints a short list that leaves it from every cell. Begin with shortest.c,
// and go on to moves.c, search.c and proof.c. The contracts are in shortest.h, and the lesson
// is lessons/turtle/4-shortest.md.
#include "shortest.h"

// Standard error is for people: the judge reads only the list.
static void report(int length, Proof proof)
{
    // TODO: print the length on standard error, and whether it is proved best.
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
