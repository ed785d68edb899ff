// A route comes out in the order in which the search traced it.
#include "turtle/escape/rounds.h"
#include "turtle/repairs.h"

static const Spelling backwards[] = {SPELLING_REVERSED, SPELLING_FROM_EXIT};

static bool detect_in_routes(Probe *probe, Finding *finding)
{
    (void)finding;
    for (size_t i = 0; i < COUNT_OF(backwards); i++)
        if (turtle_routes_need_repair(probe, (Leniency){.spelling = backwards[i]}, false))
            return true;
    return false;
}

static bool detect_in_list(Probe *probe, Finding *finding)
{
    for (size_t i = 0; i < COUNT_OF(backwards); i++) {
        Spelling spelling = backwards[i];
        if (turtle_has_habit(probe, (Habit){TRACKS_ROUTE, .spelling = spelling}, finding) ||
            turtle_has_habit(probe, (Habit){TRACKS_PRINTED, .spelling = spelling}, finding))
            return true;
    }
    return false;
}

static const char message[] =
    "Your routes come out backwards, with the step next to the exit first. A route begins with "
    "the step that leaves the turtle's own cell.";

const Mistake turtle_route_backwards_in_routes = {
    .id = "route-backwards",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 30,
    .message = message,
    .lesson = "turtle/2-routes",
    .section = "From distances to a route",
    .detect = detect_in_routes,
};

const Mistake turtle_route_backwards_in_list = {
    .id = "route-backwards",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 30,
    .message = message,
    .lesson = "turtle/2-routes",
    .section = "From distances to a route",
    .detect = detect_in_list,
};
