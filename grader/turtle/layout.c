#include "turtle/layout.h"

#include "base/text.h"

Cell maze_beside(Cell cell, Direction side)
{
    return (Cell){cell.row + (side == DOWN) - (side == UP),
                  cell.column + (side == RIGHT) - (side == LEFT)};
}

bool maze_contains(const Maze *maze, Cell cell)
{
    return cell.row >= 0 && cell.row < maze->rows && cell.column >= 0 &&
           cell.column < maze->columns;
}

static void set_face(Maze *maze, Cell cell, Direction side, bool wall)
{
    unsigned char *walls = &maze->walls[cell.row][cell.column];
    *walls = (unsigned char)((*walls & ~(1U << side)) | (unsigned)wall << side);
}

void maze_set_wall(Maze *maze, Cell cell, Direction side, bool wall)
{
    Cell other = maze_beside(cell, side);
    bool inner = maze_contains(maze, other);
    set_face(maze, cell, side, wall || !inner);
    if (inner)
        set_face(maze, other, direction_opposite(side), wall);
}

int maze_inner_walls(const Maze *maze)
{
    int count = 0;
    for (int row = 0; row < maze->rows; row++)
        for (int column = 0; column < maze->columns; column++)
            count += maze_has_wall(maze, (Cell){row, column}, RIGHT) +
                     maze_has_wall(maze, (Cell){row, column}, DOWN);
    return count - maze->rows - maze->columns;
}

char *maze_drawing(const Maze *maze)
{
    Text text = {0};
    text_repeat(&text, "o---", maze->columns);
    text_add(&text, "o\n");
    for (int row = 0; row < maze->rows; row++) {
        text_add(&text, "|");
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
            text_add(&text, maze_kind(maze, cell) == CELL_EXIT ? " G " : "   ");
            text_add(&text, maze_has_wall(maze, cell, RIGHT) ? "|" : " ");
        }
        text_add(&text, "\no");
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++)
            text_add(&text, maze_has_wall(maze, cell, DOWN) ? "---o" : "   o");
        text_add(&text, "\n");
    }
    return text_take(&text);
}

Cell maze_cell(const Maze *maze, int number)
{
    return (Cell){number / maze->columns, number % maze->columns};
}

Maze maze_without_walls(const Maze *maze)
{
    Maze room = *maze;
    for (int row = 0; row < maze->rows; row++)
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++)
            for (Direction side = UP; side <= LEFT; side++)
                maze_set_wall(&room, cell, side, false);
    return room;
}
