// A shortest route from every cell. The contracts are in routes.h, and the lesson is
// lessons/turtle/2-routes.md.
#include "routes.h"

void measure_distances(const Maze *maze, Distances *distances)
{
    // TODO: one breadth-first search, outward from all the exits.
    (void)maze;
    (void)distances;
}

Direction way_out(const Maze *maze, const Distances *distances, Cell cell)
{
    // TODO: find a command that lowers the distance.
    (void)maze;
    (void)distances;
    (void)cell;
    return UP;
}

void append_route(const Maze *maze, const Distances *distances, Cell start, Commands *commands)
{
    // TODO: walk from the start to an exit, with commands_add() for each step.
    (void)maze;
    (void)distances;
    (void)start;
    (void)commands;
}
