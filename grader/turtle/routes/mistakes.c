// The mistakes of routes. Each is proved by output that is right once the mistake is undone.
#include "turtle/builder.h"
#include "turtle/problems.h"
#include "unit/evidence.h"

// Whether the program fails at least twice, and is always right when read with this slip. With
// `without_walls`, inner walls are first taken out of each maze.
static bool proves(Probe *probe, RouteSlip slip, bool without_walls)
{
    int repaired = 0;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (!trial_ended(trial))
            continue;
        Maze maze = maze_of(trial->test.input);
        if (without_walls && maze_count(&maze, CELL_SEALED) > 0)
            continue;
        if (without_walls)
            maze = maze_without_walls(&maze);
        if (!turtle_routes_hold(&maze, trial->output, slip))
            return false;
        repaired += trial->judgement.verdict != VERDICT_AC;
    }
    return repaired >= ENOUGH_EVIDENCE && !probe_named(probe, NULL);
}

static bool swaps_up_and_down(Probe *probe, Finding *finding)
{
    (void)finding;
    return proves(probe, (RouteSlip){.spelling = SPELLING_FLIPPED}, false);
}

static bool goes_backwards(Probe *probe, Finding *finding)
{
    (void)finding;
    return proves(probe, (RouteSlip){.spelling = SPELLING_REVERSED}, false) ||
           proves(probe, (RouteSlip){.spelling = SPELLING_FROM_EXIT}, false);
}

static bool stops_short(Probe *probe, Finding *finding)
{
    (void)finding;
    return proves(probe, (RouteSlip){.excuse = EXCUSE_LAST_STEP}, false);
}

static bool ignores_walls(Probe *probe, Finding *finding)
{
    if (proves(probe, (RouteSlip){0}, true))
        return true;
    finding_say(
        finding,
        "Your routes head for a nearer cell even when a wall stands in between. A step "
        "leads downhill only through a gap, so look for a wall before you compare distances.");
    return proves(probe, (RouteSlip){.excuse = EXCUSE_WALL}, false);
}

// Whether no judge test fails among the mazes that have one exit, and loops only if `with_loops`.
static bool passes_with_one_exit(const Probe *probe, bool with_loops)
{
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (!trial_failed(trial))
            continue;
        Maze maze = maze_of(trial->test.input);
        MazePlan plan = maze_plan_like(&maze);
        if (plan.exits == 1 && (with_loops || plan.loops <= 0))
            return false;
    }
    return true;
}

// The run on a corridor with an exit at each end, if all its routes go to the same one.
static const Trial *heads_for_one_end(Probe *probe, const char *corridor)
{
    const Trial *trial = probe_ask(probe, corridor);
    for (int i = 0; i < 2 && trial_is(trial, VERDICT_WA); i++) {
        Maze maze = maze_of(corridor);
        Cell end = maze_cell(&maze, i * (maze.rows * maze.columns - 1));
        maze.kinds[end.row][end.column] = CELL_SEALED;
        if (turtle_routes_hold(&maze, trial->output, (RouteSlip){0}))
            return trial;
    }
    return NULL;
}

static bool uses_one_exit(Probe *probe, Finding *finding)
{
    if (probe_named(probe, NULL) || !passes_with_one_exit(probe, true))
        return false;
    finding->trial = heads_for_one_end(
        probe,
        "o---o---o---o---o---o---o\n| G                   G |\no---o---o---o---o---o---o\n");
    return finding->trial != NULL;
}

static bool goes_depth_first(Probe *probe, Finding *finding)
{
    (void)finding;
    return passes_with_one_exit(probe, false) && !passes_with_one_exit(probe, true) &&
           proves(probe, (RouteSlip){.excuse = EXCUSE_DETOUR}, false);
}

const Mistake routes_up_down_swapped = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 20,
    .message = "Up and down are swapped. Row 0 is at the top of the drawing, so U lowers the "
               "row's number and D raises it.",
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = swaps_up_and_down,
    .basis = BASIS_PROOF,
};

const Mistake routes_route_backwards = {
    .id = "route-backwards",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 30,
    .message = "Your routes come out backwards, with the step next to the exit first. A route "
               "begins with the step that leaves the turtle's own cell.",
    .lesson = "turtle/2-routes",
    .section = "From distances to a route",
    .detect = goes_backwards,
    .basis = BASIS_PROOF,
};

const Mistake routes_command_missing = {
    .id = "command-missing",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 40,
    .message =
        "Your routes stop one step before the exit. A cell at distance d needs d commands, and "
        "the last of them steps onto the exit, whose distance is 0.",
    .lesson = "turtle/2-routes",
    .section = "From distances to a route",
    .detect = stops_short,
};

const Mistake routes_through_walls = {
    .id = "through-walls",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 50,
    .message = "Your turtles walk through walls. Before each step, look for a wall on that "
               "side of the cell: if there is one, the turtle stays where it is.",
    .lesson = "turtle/2-routes",
    .section = "From distances to a route",
    .detect = ignores_walls,
};

const Mistake routes_one_exit = {
    .id = "one-exit",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 60,
    .message =
        "Your routes all lead to one exit, even from cells that are nearer to another. Give "
        "every exit the distance 0, and put them all in the queue before the search begins.",
    .lesson = "turtle/2-routes",
    .section = "A queue keeps the waves in order",
    .detect = uses_one_exit,
};

const Mistake routes_depth_first = {
    .id = "depth-first",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 70,
    .message = "Your routes are right where there is only one way out, but they take the long "
               "way round a loop. A search does that when it follows one branch to its end, as "
               "a stack or a recursion does. Take cells from the front of a queue.",
    .lesson = "turtle/2-routes",
    .section = "Why the numbers are right",
    .detect = goes_depth_first,
};
