// One list for every start. The contracts are in shrink.h, and the lesson is
// lessons/turtle/3-shrink.md.
#include "shrink.h"

Cell pick_turtle(const Crowd *crowd, const Distances *distances)
{
    // solution: begin
    // stub: // TODO: return a cell of the crowd.
    // stub: (void)crowd;
    // stub: (void)distances;
    // stub: return (Cell){0, 0};
    // Any would do. The farthest tends to sweep up others on its way.
    Cell farthest = crowd->cells[0];
    for (int i = 1; i < crowd->count; i++) {
        Cell cell = crowd->cells[i];
        if (distances->at[cell.row][cell.column] > distances->at[farthest.row][farthest.column])
            farthest = cell;
    }
    return farthest;
    // solution: end
}

void rescue(const Maze *maze, const Distances *distances, Cell chosen, Crowd *crowd,
            Commands *commands)
{
    // solution: begin
    // stub: // TODO: get the chosen turtle out, and keep track of all the others.
    // stub: (void)maze;
    // stub: (void)distances;
    // stub: (void)chosen;
    // stub: (void)crowd;
    // stub: (void)commands;
    int first_new = commands->count;
    append_route(maze, distances, chosen, commands);
    for (int i = first_new; i < commands->count; i++)
        crowd_step(maze, crowd, commands->items[i]);
    // solution: end
}

void escape(const Maze *maze, Commands *commands)
{
    // solution: begin
    // stub: // TODO: play rounds until no cell can hold the turtle.
    // stub: (void)maze;
    // stub: (void)commands;
    Distances distances;
    measure_distances(maze, &distances);
    Crowd crowd;
    crowd_fill(maze, &crowd);
    // This ends, because each round leaves the crowd smaller.
    while (crowd.count > 0)
        rescue(maze, &distances, pick_turtle(&crowd, &distances), &crowd, commands);
    // solution: end
}
