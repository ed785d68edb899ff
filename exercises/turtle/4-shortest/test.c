// These ask only what every answer owes. Length is scored by the judge tests.
#include "shortest.h"
#include "unit_test.h"

typedef struct {
    const char *drawing;
    int optimum;
} Example;

static const Example examples[] = {
    {"o---o---o---o\n"
     "|           |\n"
     "o   o   o---o\n"
     "|         G |\n"
     "o---o---o---o\n",
     4},
    {"o---o---o---o---o\n"
     "|               |\n"
     "o   o---o---o   o\n"
     "|     G |       |\n"
     "o---o---o   o---o\n"
     "|               |\n"
     "o---o---o---o---o\n",
     12},
    {"o---o---o---o---o\n"
     "| G     |       |\n"
     "o---o   o   o---o\n"
     "|   |   |     G |\n"
     "o---o---o---o---o\n",
     4},
};

enum {
    EXAMPLE_COUNT = sizeof examples / sizeof examples[0]
};

// What shortest_list() gives, once it is seen to work from every start.
static Commands working_list(const char *drawing, Proof *proof)
{
    Maze maze = maze_of(drawing);
    Commands commands = {0};
    *proof = shortest_list(&maze, &commands);
    Crowd starts;
    crowd_fill(&maze, &starts);
    for (int i = 0; i < starts.count; i++) {
        Cell start = starts.cells[i], end = walk(&maze, start, &commands);
        EXPECT(maze_kind(&maze, end) == CELL_EXIT,
               "The %d commands of shortest_list() leave the turtle from (%d, %d) at (%d, %d), "
               "in\n%s",
               commands.count, start.row, start.column, end.row, end.column, drawing);
    }
    return commands;
}

static void the_list_is_no_longer_than_the_greedy_one(void)
{
    for (int i = 0; i < EXAMPLE_COUNT; i++) {
        Proof proof;
        Commands commands = working_list(examples[i].drawing, &proof), greedy = {0};
        Maze maze = maze_of(examples[i].drawing);
        escape(&maze, &greedy);
        EXPECT(commands.count <= greedy.count,
               "shortest_list() gave %d commands, and escape() only %d, in\n%s", commands.count,
               greedy.count, examples[i].drawing);
        commands_free(&commands);
        commands_free(&greedy);
    }
}

static void the_same_maze_gives_the_same_list(void)
{
    Proof proof;
    Commands first = working_list(examples[1].drawing, &proof);
    Commands second = working_list(examples[1].drawing, &proof);
    bool same = first.count == second.count;
    for (int i = 0; same && i < first.count; i++)
        same = first.items[i] == second.items[i];
    EXPECT(same,
           "Two calls of shortest_list() gave different lists, of %d and %d commands, in\n%s",
           first.count, second.count, examples[1].drawing);
    commands_free(&first);
    commands_free(&second);
}

static void a_claim_of_proof_is_true(void)
{
    for (int i = 0; i < EXAMPLE_COUNT; i++) {
        Proof proof;
        Commands commands = working_list(examples[i].drawing, &proof);
        EXPECT(proof.outcome != PROOF_COMPLETE || commands.count == examples[i].optimum,
               "shortest_list() gave PROOF_COMPLETE for %d commands, but %d are enough in\n%s",
               commands.count, examples[i].optimum, examples[i].drawing);
        commands_free(&commands);
    }
}

const UnitTest unit_tests[] = {UNIT_TEST(the_list_is_no_longer_than_the_greedy_one),
                               UNIT_TEST(the_same_maze_gives_the_same_list),
                               UNIT_TEST(a_claim_of_proof_is_true),
                               {0}};
