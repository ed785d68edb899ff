// Walls inside the maze stop nobody: when turtles move, when routes are found, or both.
#include "turtle/escape/rounds.h"

enum {
    ACROSS = 1 << LEFT | 1 << RIGHT,
    ALONG = 1 << UP | 1 << DOWN
};

// Any long list empties a room. The sign is a list that stops just as the room is empty.
static EscapeEvidence weigh(const EscapeSample *sample, const void *sides)
{
    if (sample->is_cut)
        return EVIDENCE_NONE;
    Maze room = maze_without_walls(&sample->maze);
    Ground ground = ground_of(&sample->maze), open = ground_of(&room);
    for (Direction side = UP; side <= LEFT; side++)
        if (*(const unsigned *)sides >> side & 1)
            ground.open[side] = open.open[side];
    int time = herd_time_to_clear(&ground, &sample->list);
    if (time < 0 || sample->list.count - time > room.rows + room.columns)
        return EVIDENCE_AGAINST;
    return sample->fails ? EVIDENCE_FOR : EVIDENCE_NONE;
}

static bool detect(Probe *probe, Finding *finding)
{
    static const unsigned ignored[] = {ACROSS | ALONG, ACROSS,    ALONG,    1 << UP,
                                       1 << RIGHT,     1 << DOWN, 1 << LEFT};
    for (size_t i = 0; i < COUNT_OF(ignored); i++)
        if (escape_proves(probe, (Hypothesis){.weigh = weigh, .detail = &ignored[i]}, finding))
            return true;
    return rounds_proves(probe, (RoundsSlip){.blind_routes = true}, finding);
}

const Mistake escape_through_walls = {
    .id = "through-walls",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 50,
    .message = "Your turtles walk through walls. Before each step, look for a wall on that "
               "side of the cell: if there is one, the turtle stays where it is.",
    .lesson = "turtle/1-walk",
    .section = "Walls",
    .detect = detect,
};
