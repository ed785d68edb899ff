// One list for every start. The contracts are in shrink.h, and the lesson is
// lessons/turtle/3-shrink.md.
#include "shrink.h"

Cell pick_turtle(const Crowd *crowd, const Distances *distances)
{
    // TODO: return a cell of the crowd.
    (void)crowd;
    (void)distances;
    return (Cell){0, 0};
}

void rescue(const Maze *maze, const Distances *distances, Cell chosen, Crowd *crowd,
            Commands *commands)
{
    // TODO: get the chosen turtle out, and keep track of all the others.
    (void)maze;
    (void)distances;
    (void)chosen;
    (void)crowd;
    (void)commands;
}

void escape(const Maze *maze, Commands *commands)
{
    // TODO: play rounds until no cell can hold the turtle.
    (void)maze;
    (void)commands;
}
