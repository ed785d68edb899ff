// Reads a maze and prints a short list that leaves it from every cell. The lesson,
// lessons/turtle/4-shortest.md, takes you through the files in ten steps. Begin with
// shortest.c. The contracts are in shortest.h.
#include "shortest.h"

// Standard error is for people: the judge reads only the list.
static void report(int length, Proof proof)
{
    // solution: begin
    // stub: // TODO (step 1): print the length, and later whether it is proved.
    // stub: (void)length;
    // stub: (void)proof;
    fprintf(stderr, "length %d, ", length);
    if (proof.outcome == PROOF_COMPLETE)
        fprintf(stderr, "proved optimal: the search stored %d of its budget of %d states\n",
                proof.states, STATE_BUDGET);
    else if (proof.outcome == PROOF_OVER_BUDGET)
        fprintf(stderr, "not proved: the budget of %d states was reached\n", STATE_BUDGET);
    else
        fprintf(stderr, "not proved: the budget of states is for up to %d cells of floor\n",
                WORD_BITS);
    // solution: end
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
