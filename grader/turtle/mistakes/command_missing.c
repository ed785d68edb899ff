// A route or a list is right, but for one command at its end or its front.
#include "turtle/repairs.h"

static bool detect_in_routes(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_routes_need_repair(probe, (Leniency){.excuse = EXCUSE_LAST_STEP}, false);
}

static bool works_with(const Ground *ground, const Commands *list, Direction extra,
                       bool in_front)
{
    Herd herd = ground->floor;
    if (in_front)
        herd_push(ground, &herd, extra);
    for (int i = 0; i < list->count; i++)
        herd_push(ground, &herd, list->items[i]);
    if (!in_front)
        herd_push(ground, &herd, extra);
    return herd_count(ground, &herd) == 0;
}

// Either end will do, since a program may keep the shortest of searches in both directions.
static RepairOutcome add_one(const Maze *maze, const Commands *list, const void *detail)
{
    (void)detail;
    Ground ground = ground_of(maze);
    for (Direction extra = UP; extra <= LEFT; extra++)
        if (works_with(&ground, list, extra, false) || works_with(&ground, list, extra, true))
            return list->count > 0 ? REPAIR_FITS : REPAIR_WORKS;
    return REPAIR_FAILS;
}

static bool detect_in_list(Probe *probe, Finding *finding)
{
    // The smallest failure is an empty list, which shows nothing of this.
    for (size_t i = 0; i < probe_test_count(probe) && finding->trial == NULL; i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (trial != NULL && trial->judgement.verdict == VERDICT_WA)
            finding->trial = trial;
    }
    // One more command mends many a wrong list of a small maze by luck, so most tests must agree.
    int needed = (int)probe_test_count(probe) / 2;
    return !probe_named(probe, NULL) && turtle_count_repaired(probe, add_one, NULL) > needed;
}

const Mistake turtle_command_missing_in_routes = {
    .id = "command-missing",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 40,
    .message =
        "Your routes stop one step before the exit. A cell at distance d needs d commands, and "
        "the last of them steps onto the exit, whose distance is 0.",
    .lesson = "turtle/2-routes",
    .section = "From distances to a route",
    .detect = detect_in_routes,
};

const Mistake turtle_command_missing_in_list = {
    .id = "command-missing",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 75,
    .message =
        "Your list lacks just one command, at its end or its front. Tracing a search gives the "
        "list before the command that emptied the set, so add that command yourself.",
    .lesson = "turtle/4-shortest",
    .section = "The beam's bookkeeping",
    .detect = detect_in_list,
};
