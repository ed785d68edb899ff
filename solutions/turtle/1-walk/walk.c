// One turtle, then all at once. The contracts are in walk.h, and the lesson is
// lessons/turtle/1-walk.md.
#include "walk.h"

Cell neighbor(Cell cell, Direction direction)
{
    // solution: begin
    // stub: // TODO: move one row or one column. Row 0 is at the top.
    // stub: (void)direction;
    // stub: return cell;
    static const Cell offsets[DIRECTION_COUNT] = {
        [UP] = {-1, 0}, [RIGHT] = {0, 1}, [DOWN] = {1, 0}, [LEFT] = {0, -1}};
    Cell offset = offsets[direction];
    return (Cell){cell.row + offset.row, cell.column + offset.column};
    // solution: end
}

Cell step(const Maze *maze, Cell cell, Direction command)
{
    // solution: begin
    // stub: // TODO: obey one command. See maze_has_wall() and maze_kind() in given/maze.h.
    // stub: (void)maze;
    // stub: (void)command;
    // stub: return cell;
    if (maze_kind(maze, cell) == CELL_EXIT || maze_has_wall(maze, cell, command))
        return cell;
    return neighbor(cell, command);
    // solution: end
}

Cell walk(const Maze *maze, Cell start, const Commands *commands)
{
    // solution: begin
    // stub: // TODO: obey them all, first to last.
    // stub: (void)maze;
    // stub: (void)commands;
    // stub: return start;
    Cell cell = start;
    for (int i = 0; i < commands->count; i++)
        cell = step(maze, cell, commands->items[i]);
    return cell;
    // solution: end
}

void crowd_fill(const Maze *maze, Crowd *crowd)
{
    // solution: begin
    // stub: // TODO: put each cell of the floor into the crowd.
    // stub: (void)maze;
    // stub: crowd->count = 0;
    crowd->count = 0;
    for (int row = 0; row < maze->rows; row++) {
        for (int column = 0; column < maze->columns; column++) {
            Cell cell = {row, column};
            if (maze_kind(maze, cell) == CELL_FLOOR)
                crowd->cells[crowd->count++] = cell;
        }
    }
    // solution: end
}

void crowd_step(const Maze *maze, Crowd *crowd, Direction command)
{
    // solution: begin
    // stub: // TODO: move every turtle once. Keep no cell twice, and no exit.
    // stub: (void)maze;
    // stub: (void)crowd;
    // stub: (void)command;
    bool taken[MAZE_SIDE_LIMIT][MAZE_SIDE_LIMIT] = {{false}};
    int kept = 0; // Never ahead of i, so no turtle is overwritten before it has moved.
    for (int i = 0; i < crowd->count; i++) {
        Cell next = step(maze, crowd->cells[i], command);
        if (maze_kind(maze, next) == CELL_EXIT || taken[next.row][next.column])
            continue;
        taken[next.row][next.column] = true;
        crowd->cells[kept++] = next;
    }
    crowd->count = kept;
    // solution: end
}
