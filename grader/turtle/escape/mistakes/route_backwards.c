// A route comes out in the order in which the search traced it.
#include "turtle/escape/rounds.h"

static const Spelling backwards[] = {SPELLING_REVERSED, SPELLING_FROM_EXIT};

static bool detect(Probe *probe, Finding *finding)
{
    for (size_t i = 0; i < COUNT_OF(backwards); i++) {
        Spelling spelling = backwards[i];
        if (rounds_proves(probe, (RoundsSlip){TRACKS_ROUTE, .spelling = spelling}, finding) ||
            rounds_proves(probe, (RoundsSlip){TRACKS_PRINTED, .spelling = spelling}, finding))
            return true;
    }
    return false;
}

const Mistake escape_route_backwards = {
    .id = "route-backwards",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 30,
    .message = "Your routes come out backwards, with the step next to the exit first. A route "
               "begins with the step that leaves the turtle's own cell.",
    .lesson = "turtle/2-routes",
    .section = "From distances to a route",
    .detect = detect,
};
