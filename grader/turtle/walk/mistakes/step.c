// One step goes wrong.
#include "turtle/walk/evidence.h"

// The middle cell has a wall on its right and one below it.
#define CORNERED                                                                               \
    "o---o---o---o\n|           |\no   o   o   o\n|       |   |\no   o---o   o\n"              \
    "|         G |\no---o---o---o\n"

enum {
    MIDDLE_CELL = 4
};

#define CORRIDOR "o---o---o---o\n|     G     |\no---o---o---o\n"

static bool swaps_up_and_down(Probe *probe, Finding *finding)
{
    (void)finding;
    return walk_turns(probe, "DRUL");
}

static bool swaps_left_and_right(Probe *probe, Finding *finding)
{
    (void)finding;
    return walk_turns(probe, "ULDR");
}

static bool swaps_row_and_column(Probe *probe, Finding *finding)
{
    (void)finding;
    return walk_turns(probe, "LDRU");
}

static bool ignores_walls(Probe *probe, Finding *finding)
{
    (void)finding;
    // A program that has the test for a wall the wrong way round stops at gaps.
    if (walk_says(probe, CORNERED "R\n", MIDDLE_CELL - 1, "1,1") == NULL)
        return false;
    return walk_says(probe, CORNERED "R\n", MIDDLE_CELL, "1,2") ||
           (walk_says(probe, CORNERED "D\n", MIDDLE_CELL, "2,1") &&
            walk_says(probe, CORNERED "R\n", MIDDLE_CELL, "1,1"));
}

// The corridor shows a turtle that walks past the exit, where the smallest failure starts on it.
static bool passes_the_exit(Probe *probe, Finding *finding)
{
    finding->trial = walk_says(probe, CORRIDOR "RR\n", 0, "0,2");
    return finding->trial != NULL && walk_says(probe, CORRIDOR "LL\n", 2, "0,0");
}

const Mistake walk_up_down_swapped = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 20,
    .message = "Up and down are swapped. Row 0 is at the top of the drawing, so U lowers the "
               "row's number and D raises it.",
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = swaps_up_and_down,
};

const Mistake walk_left_right_swapped = {
    .id = "left-right-swapped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 20,
    .message = "Left and right are swapped. The directions go UP, RIGHT, DOWN, LEFT. R raises "
               "the column's number, and L lowers it.",
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = swaps_left_and_right,
};

const Mistake walk_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 20,
    .message = "Rows and columns are swapped. A Cell is its row and then its column, not x and "
               "then y. U and D change the row, and L and R the column.",
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = swaps_row_and_column,
};

const Mistake walk_through_walls = {
    .id = "through-walls",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 50,
    .message = "Your turtles walk through walls. Before each step, look for a wall on that "
               "side of the cell: if there is one, the turtle stays where it is.",
    .lesson = "turtle/1-walk",
    .section = "Walls",
    .detect = ignores_walls,
};

const Mistake walk_exit_not_final = {
    .id = "exit-not-final",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 60,
    .message = "Your turtles walk on after they reach the exit. A turtle leaves at once, and "
               "no later command moves it.",
    .lesson = "turtle/1-walk",
    .section = "Out is out",
    .detect = passes_the_exit,
};
