// A shortest route from every cell. The contracts are in routes.h, and the lesson is
// lessons/turtle/2-routes.md.
#include "routes.h"

// solution: begin
// Cells whose distance is known, and whose neighbors are still to be looked at. No cell joins
// twice, so the array is long enough without ever being reused.
typedef struct {
    Cell cells[MAZE_CELL_LIMIT];
    int front; // The next to leave.
    int back;  // Where the next joins.
} Queue;

static void reach(Cell cell, int distance, Distances *distances, Queue *queue)
{
    distances->at[cell.row][cell.column] = distance;
    queue->cells[queue->back++] = cell;
}

// solution: end
void measure_distances(const Maze *maze, Distances *distances)
{
    // solution: begin
    // stub: // TODO: one breadth-first search, outward from all the exits.
    // stub: (void)maze;
    // stub: (void)distances;
    Queue queue = {0};
    for (int row = 0; row < maze->rows; row++) {
        for (int column = 0; column < maze->columns; column++) {
            Cell cell = {row, column};
            distances->at[row][column] = NO_ROUTE;
            if (maze_kind(maze, cell) == CELL_EXIT)
                reach(cell, 0, distances, &queue);
        }
    }
    while (queue.front < queue.back) {
        Cell cell = queue.cells[queue.front++];
        int distance = distances->at[cell.row][cell.column];
        for (Direction side = UP; side <= LEFT; side++) {
            // Not step(): that would never leave an exit.
            Cell next = neighbor(cell, side);
            if (!maze_has_wall(maze, cell, side) &&
                distances->at[next.row][next.column] == NO_ROUTE)
                reach(next, distance + 1, distances, &queue);
        }
    }
    // solution: end
}

Direction way_out(const Maze *maze, const Distances *distances, Cell cell)
{
    // solution: begin
    // stub: // TODO: find a command that lowers the distance.
    // stub: (void)maze;
    // stub: (void)distances;
    // stub: (void)cell;
    // stub: return UP;
    for (Direction command = UP; command < LEFT; command++) {
        Cell next = step(maze, cell, command);
        if (distances->at[next.row][next.column] < distances->at[cell.row][cell.column])
            return command;
    }
    return LEFT; // Some command leads nearer, and it is none of the other three.
    // solution: end
}

void append_route(const Maze *maze, const Distances *distances, Cell start, Commands *commands)
{
    // solution: begin
    // stub: // TODO: walk from the start to an exit, with commands_add() for each step.
    // stub: (void)maze;
    // stub: (void)distances;
    // stub: (void)start;
    // stub: (void)commands;
    Cell cell = start;
    for (int left = distances->at[start.row][start.column]; left > 0; left--) {
        Direction command = way_out(maze, distances, cell);
        commands_add(commands, command);
        cell = step(maze, cell, command);
    }
    // solution: end
}
