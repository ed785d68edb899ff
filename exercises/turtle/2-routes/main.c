// Reads a maze. Prints the row, the column and a shortest route of each cell of its floor.
#include "routes.h"

int main(void)
{
    Maze maze;
    InputError error;
    if (!maze_read(stdin, &maze, NULL, &error))
        return input_refuse(&error);

    Distances distances = {0};
    measure_distances(&maze, &distances);
    for (int row = 0; row < maze.rows; row++) {
        for (int column = 0; column < maze.columns; column++) {
            Cell start = {row, column};
            if (maze_kind(&maze, start) != CELL_FLOOR)
                continue;
            Commands route = {0};
            append_route(&maze, &distances, start, &route);
            printf("%d %d ", row, column);
            commands_print(&route);
            commands_free(&route);
        }
    }
    return 0;
}
