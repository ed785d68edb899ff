// The loop over a list of commands goes wrong, though each step is right.
#include "turtle/walk/evidence.h"

enum {
    SOUND,
    ENDS_AT_BUMP,
    SKIPS_FIRST,
    SKIPS_LAST,
    STEPS_FROM_START
};

static Cell faulty_walk(const Maze *maze, Cell start, const Commands *list, int slip)
{
    Cell cell = start;
    for (int i = slip == SKIPS_FIRST; i < list->count - (slip == SKIPS_LAST); i++) {
        if (slip == ENDS_AT_BUMP && maze_has_wall(maze, cell, list->items[i]))
            break;
        cell = turtle_step(maze, slip == STEPS_FROM_START ? start : cell, list->items[i]);
    }
    return cell;
}

static void model(const Maze *maze, const Commands *list, int slip, List *words)
{
    for (int number = 0; number < maze->rows * maze->columns; number++)
        turtle_add_end(maze, faulty_walk(maze, maze_cell(maze, number), list, slip), words);
}

static bool detect(Probe *probe, Finding *finding)
{
    return walk_proves(probe, WALK_ENDS, model, finding->mistake->slip);
}

static bool skips_a_command(Probe *probe, Finding *finding)
{
    bool skips_first = walk_proves(probe, WALK_ENDS, model, SKIPS_FIRST);
    finding_say(
        finding,
        "Your turtles never obey the %s command. The commands have the indices from 0 to "
        "count - 1, and all of them count.",
        skips_first ? "first" : "last");
    return skips_first || walk_proves(probe, WALK_ENDS, model, SKIPS_LAST);
}

const Mistake walk_bump_ends_walk = {
    .id = "bump-ends-walk",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 70,
    .message = "Your turtles stop for good at their first bump. A command into a wall is "
               "ignored, and the turtle goes on to obey the next.",
    .lesson = "turtle/1-walk",
    .section = "Walls",
    .detect = detect,
    .slip = ENDS_AT_BUMP,
};

const Mistake walk_command_skipped = {
    .id = "command-skipped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 70,
    .message = "Your turtles miss the command at one end of the list.",
    .lesson = "turtle/1-walk",
    .section = "One command after another",
    .detect = skips_a_command,
};

const Mistake walk_steps_from_start = {
    .id = "steps-from-start",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 70,
    .message = "Only the last command moves your turtles, as if each step began at the start. "
               "Give each step the cell that the one before it returned.",
    .lesson = "turtle/1-walk",
    .section = "One command after another",
    .detect = detect,
    .slip = STEPS_FROM_START,
};
