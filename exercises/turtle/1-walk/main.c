// Reads a maze and a list of commands. Prints where the turtle from each cell ends, and then
// how many cells are possible at the start and after each command.
#include "walk.h"

static void print_end(const Maze *maze, Cell start, const Commands *commands)
{
    if (maze_kind(maze, start) == CELL_SEALED) {
        printf("#");
        return;
    }
    Cell end = walk(maze, start, commands);
    bool inside =
        end.row >= 0 && end.row < maze->rows && end.column >= 0 && end.column < maze->columns;
    if (inside && maze_kind(maze, end) == CELL_EXIT)
        printf("out");
    else
        printf("%d,%d", end.row, end.column);
}

static void print_counts(const Maze *maze, const Commands *commands)
{
    Crowd crowd = {0};
    crowd_fill(maze, &crowd);
    printf("possible: %d", crowd.count);
    for (int i = 0; i < commands->count; i++) {
        crowd_step(maze, &crowd, commands->items[i]);
        printf(" %d", crowd.count);
    }
    putchar('\n');
}

int main(void)
{
    Maze maze;
    Commands commands = {0};
    InputError error;
    if (!maze_read(stdin, &maze, &commands, &error)) {
        commands_free(&commands);
        return input_refuse(&error);
    }
    for (int row = 0; row < maze.rows; row++) {
        for (int column = 0; column < maze.columns; column++) {
            print_end(&maze, (Cell){row, column}, &commands);
            putchar(column + 1 < maze.columns ? ' ' : '\n');
        }
    }
    print_counts(&maze, &commands);
    commands_free(&commands);
    return 0;
}
