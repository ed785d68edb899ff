// Walls inside the maze stop nobody: when turtles move, when routes are found, or both.
#include "turtle/escape/rounds.h"
#include "turtle/repairs.h"
#include "turtle/walk/evidence.h"

#include <stdio.h>

// The middle cell has a wall on its right and one below it.
#define CORNERED                                                                               \
    "o---o---o---o\n|           |\no   o   o   o\n|       |   |\no   o---o   o\n"              \
    "|         G |\no---o---o---o\n"

enum {
    MIDDLE_CELL = 4,
    ACROSS = 1 << LEFT | 1 << RIGHT,
    ALONG = 1 << UP | 1 << DOWN
};

static bool detect_in_walk(Probe *probe, Finding *finding)
{
    (void)finding;
    // A program that has the test for a wall the wrong way round stops at gaps.
    if (turtle_walk_says(probe, CORNERED "R\n", MIDDLE_CELL - 1, "1,1") == NULL)
        return false;
    return turtle_walk_says(probe, CORNERED "R\n", MIDDLE_CELL, "1,2") ||
           (turtle_walk_says(probe, CORNERED "D\n", MIDDLE_CELL, "2,1") &&
            turtle_walk_says(probe, CORNERED "R\n", MIDDLE_CELL, "1,1"));
}

static bool detect_in_routes(Probe *probe, Finding *finding)
{
    if (turtle_routes_need_repair(probe, (Leniency){0}, true))
        return true;
    snprintf(
        finding->message, sizeof finding->message,
        "Your routes head for a nearer cell even when a wall stands in between. A step "
        "leads downhill only through a gap, so look for a wall before you compare distances.");
    return turtle_routes_need_repair(probe, (Leniency){.excuse = EXCUSE_WALL}, false);
}

// Any long list empties a room. The sign is a list that stops just as the room is empty.
static Evidence weigh(const Exhibit *exhibit, const void *sides)
{
    if (exhibit->is_cut)
        return EVIDENCE_NONE;
    Maze room = maze_without_walls(&exhibit->maze);
    Ground ground = ground_of(&exhibit->maze), open = ground_of(&room);
    for (Direction side = UP; side <= LEFT; side++)
        if (*(const unsigned *)sides >> side & 1)
            ground.open[side] = open.open[side];
    int time = herd_time_to_clear(&ground, &exhibit->list);
    if (time < 0 || exhibit->list.count - time > room.rows + room.columns)
        return EVIDENCE_AGAINST;
    return exhibit->fails ? EVIDENCE_FOR : EVIDENCE_NONE;
}

static bool detect_in_list(Probe *probe, Finding *finding)
{
    static const unsigned ignored[] = {ACROSS | ALONG, ACROSS,    ALONG,    1 << UP,
                                       1 << RIGHT,     1 << DOWN, 1 << LEFT};
    for (size_t i = 0; i < COUNT_OF(ignored); i++)
        if (turtle_convict(probe, (Suspicion){.weigh = weigh, .detail = &ignored[i]}, finding))
            return true;
    return turtle_has_habit(probe, (Habit){.blind_routes = true}, finding);
}

static const char message[] =
    "Your turtles walk through walls. Before each step, look for a wall on that side of the "
    "cell: if there is one, the turtle stays where it is.";

const Mistake turtle_through_walls_in_walk = {
    .id = "through-walls",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 50,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Walls",
    .detect = detect_in_walk,
};

const Mistake turtle_through_walls_in_routes = {
    .id = "through-walls",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 50,
    .message = message,
    .lesson = "turtle/2-routes",
    .section = "From distances to a route",
    .detect = detect_in_routes,
};

const Mistake turtle_through_walls_in_list = {
    .id = "through-walls",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 50,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Walls",
    .detect = detect_in_list,
};
