// A list is right, but for one command at its end or its front.
#include "turtle/escape/repairs.h"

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

static bool detect(Probe *probe, Finding *finding)
{
    // The smallest failure is an empty list, which shows nothing of this.
    finding->trial = probe_first_test(probe, VERDICT_WA);
    // One more command mends many a wrong list of a small maze by luck, so most tests must agree.
    int needed = (int)probe_test_count(probe) / 2;
    return !probe_named(probe, NULL) && escape_count_repaired(probe, add_one, NULL) > needed;
}

const Mistake escape_command_missing = {
    .id = "command-missing",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 75,
    .message =
        "Your list lacks just one command, at its end or its front. Tracing a search gives the "
        "list before the command that emptied the set, so that command must be added, and at "
        "the right end.",
    .lesson = "turtle/4-shortest",
    .section = "The beam's bookkeeping",
    .detect = detect,
};
