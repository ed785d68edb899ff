// U is taken to raise the row's number.
#include "turtle/mistakes/exhibits.h"

// The turtle in the middle of the shaft is asked about, as it stays inside either way.
#define SHAFT                                                                                  \
    "o---o---o\n|       |\no   o   o\n|       |\no   o   o\n|       |\no   o   o\n"            \
    "|       |\no   o   o\n|     G |\no---o---o\n"

enum {
    MIDDLE = 4
};

static bool detect_in_walk(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_walk_says(probe, SHAFT "U\n", MIDDLE, "3,0") &&
           turtle_walk_says(probe, SHAFT "R\n", MIDDLE, "2,1");
}

static bool detect_in_routes(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_routes_need_repair(probe, SPELLING_FLIPPED, false);
}

static bool detect_in_list(Probe *probe, Finding *finding)
{
    return turtle_lists_need_respelling(probe, SPELLING_FLIPPED, finding);
}

static const char message[] =
    "Up and down are swapped. Row 0 is at the top of the drawing, so U "
    "lowers the row's number and D raises it.";

const Mistake turtle_up_down_swapped_in_walk = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 20,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = detect_in_walk,
};

const Mistake turtle_up_down_swapped_in_routes = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 20,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = detect_in_routes,
};

const Mistake turtle_up_down_swapped_in_list = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 20,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = detect_in_list,
};
