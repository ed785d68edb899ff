// The starts' routes are joined, as if each turtle waited for its turn.
#include "turtle/escape/rounds.h"

static bool detect(Probe *probe, Finding *finding)
{
    return rounds_proves(probe, (RoundsSlip){.tracking = TRACKS_NOTHING}, finding);
}

const Mistake escape_stale_routes = {
    .id = "stale-routes",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 70,
    .message =
        "You join the routes from the cells where the turtles started. Every command moves "
        "all of them, so by its turn a turtle stands somewhere else and needs another route.",
    .lesson = "turtle/3-shrink",
    .section = "The turtles have moved",
    .detect = detect,
    .basis = BASIS_IDEA,
};
