// The loop over a list of commands goes wrong, though each step is right.
#include "turtle/walk/evidence.h"

#include <stdio.h>

enum {
    SOUND,
    ENDS_AT_BUMP,
    SKIPS_FIRST,
    SKIPS_LAST,
    STEPS_FROM_START
};

static Cell faulty_walk(const Maze *maze, Cell start, const Commands *list, int fault)
{
    Cell cell = start;
    for (int i = fault == SKIPS_FIRST; i < list->count - (fault == SKIPS_LAST); i++) {
        if (fault == ENDS_AT_BUMP && maze_has_wall(maze, cell, list->items[i]))
            break;
        cell = turtle_step(maze, fault == STEPS_FROM_START ? start : cell, list->items[i]);
    }
    return cell;
}

static void model(const Maze *maze, const Commands *list, int fault, List *words)
{
    for (int number = 0; number < maze->rows * maze->columns; number++)
        turtle_add_end(maze, faulty_walk(maze, maze_cell(maze, number), list, fault), words);
}

static bool ends_at_bump(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_walk_matches(probe, WALK_ENDS, model, ENDS_AT_BUMP);
}

static bool skips_a_command(Probe *probe, Finding *finding)
{
    bool skips_first = turtle_walk_matches(probe, WALK_ENDS, model, SKIPS_FIRST);
    snprintf(finding->message, sizeof finding->message,
             "Your turtles never obey the %s command. The commands have the indices from 0 to "
             "count - 1, and all of them count.",
             skips_first ? "first" : "last");
    return skips_first || turtle_walk_matches(probe, WALK_ENDS, model, SKIPS_LAST);
}

static bool steps_from_start(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_walk_matches(probe, WALK_ENDS, model, STEPS_FROM_START);
}

const Mistake turtle_bump_ends_walk = {
    .id = "bump-ends-walk",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 70,
    .message = "Your turtles stop for good at their first bump. A command into a wall is "
               "ignored, and the turtle goes on to obey the next.",
    .lesson = "turtle/1-walk",
    .section = "Walls",
    .detect = ends_at_bump,
};

const Mistake turtle_command_skipped = {
    .id = "command-skipped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 70,
    .message = "Your turtles miss the command at one end of the list.",
    .lesson = "turtle/1-walk",
    .section = "One command after another",
    .detect = skips_a_command,
};

const Mistake turtle_steps_from_start = {
    .id = "steps-from-start",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 70,
    .message = "Only the last command moves your turtles, as if each step began at the start. "
               "Give each step the cell that the one before it returned.",
    .lesson = "turtle/1-walk",
    .section = "One command after another",
    .detect = steps_from_start,
};
