// The search for distances starts from too few exits, or takes cells in the wrong order.
#include "turtle/builder.h"
#include "turtle/repairs.h"

// Whether no judge test fails among the mazes that have one exit, and loops only if `with_loops`.
static bool passes_with_one_exit(const Probe *probe, bool with_loops)
{
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (trial == NULL || trial->judgement.verdict == VERDICT_AC)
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
    const Trial *trial = probe_run(probe, BUILD_PLAIN, corridor);
    for (int i = 0; i < 2 && trial != NULL && trial->judgement.verdict == VERDICT_WA; i++) {
        Maze maze = maze_of(corridor);
        Cell end = maze_cell(&maze, i * (maze.rows * maze.columns - 1));
        maze.kinds[end.row][end.column] = CELL_SEALED;
        if (turtle_routes_hold(&maze, trial->output, (Leniency){0}))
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
           turtle_routes_need_repair(probe, (Leniency){.excuse = EXCUSE_DETOUR}, false);
}

const Mistake turtle_one_exit = {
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

const Mistake turtle_depth_first = {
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
