// One turtle, then all at once. The contracts are in walk.h, and the lesson is
// lessons/turtle/1-walk.md.
#include "walk.h"

Cell neighbor(Cell cell, Direction direction)
{
    // TODO: move one row or one column. Row 0 is at the top.
    (void)direction;
    return cell;
}

Cell step(const Maze *maze, Cell cell, Direction command)
{
    // TODO: obey one command. See maze_has_wall() and maze_kind() in given/maze.h.
    (void)maze;
    (void)command;
    return cell;
}

Cell walk(const Maze *maze, Cell start, const Commands *commands)
{
    // TODO: obey them all, first to last.
    (void)maze;
    (void)commands;
    return start;
}

void crowd_fill(const Maze *maze, Crowd *crowd)
{
    // TODO: put each cell of the floor into the crowd.
    (void)maze;
    crowd->count = 0;
}

void crowd_step(const Maze *maze, Crowd *crowd, Direction command)
{
    // TODO: move every turtle once. Keep no cell twice, and no exit.
    (void)maze;
    (void)crowd;
    (void)command;
}
