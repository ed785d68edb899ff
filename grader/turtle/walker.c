#include "turtle/walker.h"

Cell turtle_step(const Maze *maze, Cell cell, Direction command)
{
    bool stays = maze_kind(maze, cell) == CELL_EXIT || maze_has_wall(maze, cell, command);
    return stays ? cell : maze_beside(cell, command);
}

Cell turtle_walk(const Maze *maze, Cell start, const Commands *commands)
{
    for (int i = 0; i < commands->count && maze_kind(maze, start) != CELL_EXIT; i++)
        start = turtle_step(maze, start, commands->items[i]);
    return start;
}

void turtle_depths(const Maze *maze, Depths *depths)
{
    Cell found[MAZE_CELL_LIMIT];
    int count = 0;
    for (int row = 0; row < maze->rows; row++) {
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
            bool is_exit = maze_kind(maze, cell) == CELL_EXIT;
            depths->at[row][cell.column] = is_exit ? 0 : -1;
            if (is_exit)
                found[count++] = cell;
        }
    }
    for (int i = 0; i < count; i++) {
        for (Direction side = UP; side <= LEFT; side++) {
            Cell next = maze_beside(found[i], side);
            if (maze_has_wall(maze, found[i], side) || depths->at[next.row][next.column] >= 0)
                continue;
            depths->at[next.row][next.column] = depths->at[found[i].row][found[i].column] + 1;
            found[count++] = next;
        }
    }
}

int turtle_progress(const Maze *maze, const Depths *depths, Cell start,
                    const Direction *commands, int count)
{
    int steps = 0;
    for (Cell cell = start; steps < count; steps++) {
        Cell next = turtle_step(maze, cell, commands[steps]);
        if (depths->at[next.row][next.column] >= depths->at[cell.row][cell.column])
            break;
        cell = next;
    }
    return steps;
}
