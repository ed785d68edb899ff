// Smaller mazes on which a failing program may still fail: first a stock of tiny ones, then
// pieces of the maze, then the maze with less in it.
#include "turtle/builder.h"

#include <stdlib.h>

enum {
    SIMPLIFY_CELLS = 36 // Walls and exits are taken away one at a time up to this size.
};

// By number of cells. Those with large seeds defeat joined and undone routes in most orders.
static const char *const stock[] = {"1x2 seed=0 exits=1",
                                    "2x1 seed=0 exits=1",
                                    "1x3",
                                    "3x1",
                                    "2x2 seed=0",
                                    "2x2 seed=1 exits=1",
                                    "2x2 seed=2 exits=1",
                                    "2x2 loops=1",
                                    "2x3 seed=0",
                                    "3x2 seed=1",
                                    "2x3 seed=2 exits=1",
                                    "3x2 seed=3 exits=1",
                                    "2x3 seed=4 exits=1",
                                    "3x2 seed=5 exits=1",
                                    "2x3 loops=1 exits=1",
                                    "2x4 seed=1",
                                    "4x2 seed=2",
                                    "3x3 seed=0",
                                    "3x3 seed=1 exits=1",
                                    "3x3 seed=2 loops=1",
                                    "3x3 seed=3 exits=2",
                                    "3x4 seed=1",
                                    "4x3 seed=2 exits=1",
                                    "3x4 seed=74 loops=2 exits=1",
                                    "3x4 seed=139 loops=1 exits=1",
                                    "4x4 seed=83 loops=2 exits=1",
                                    "4x4 seed=63 exits=1",
                                    "4x4 seed=2 loops=2",
                                    "4x5 seed=63 exits=1",
                                    "5x5 seed=1",
                                    "6x6 seed=1 loops=3"};

// Takes over the drawing. A maze that brings sealed cells in might fail for a new reason.
static void offer(const Maze *original, char *drawing, List *smaller)
{
    Maze maze;
    InputError error;
    if (maze_parse(drawing, &maze, NULL, &error) && maze_count(&maze, CELL_FLOOR) > 0 &&
        (maze_count(&maze, CELL_SEALED) == 0 || maze_count(original, CELL_SEALED) > 0))
        list_add_once(smaller, drawing);
    free(drawing);
}

static void offer_piece(const Maze *maze, Cell corner, int rows, int columns, List *smaller)
{
    if (rows < 1 || columns < 1)
        return;
    Maze piece = {.rows = rows, .columns = columns};
    for (int row = 0; row < rows; row++) {
        for (Cell cell = {row, 0}; cell.column < columns; cell.column++) {
            Cell source = {corner.row + row, corner.column + cell.column};
            piece.kinds[row][cell.column] = (unsigned char)maze_kind(maze, source);
            for (Direction side = UP; side <= LEFT; side++)
                maze_set_wall(&piece, cell, side, maze_has_wall(maze, source, side));
        }
    }
    offer(maze, maze_drawing(&piece), smaller);
}

static void offer_without(const Maze *maze, int rows, int columns, List *smaller)
{
    if (rows + columns == 0)
        return;
    int height = maze->rows - rows, width = maze->columns - columns;
    offer_piece(maze, (Cell){0, 0}, height, width, smaller);
    offer_piece(maze, (Cell){rows, columns}, height, width, smaller);
}

static void offer_simpler(const Maze *maze, Cell cell, List *smaller)
{
    if (maze_kind(maze, cell) == CELL_EXIT) {
        Maze simpler = *maze;
        simpler.kinds[cell.row][cell.column] = CELL_FLOOR;
        offer(maze, maze_drawing(&simpler), smaller);
    }
    for (Direction side = RIGHT; side <= DOWN; side++) {
        if (maze_has_wall(maze, cell, side) && maze_contains(maze, maze_beside(cell, side))) {
            Maze simpler = *maze;
            maze_set_wall(&simpler, cell, side, false);
            offer(maze, maze_drawing(&simpler), smaller);
        }
    }
}

void maze_propose_smaller(const Maze *maze, List *smaller)
{
    int cells = maze->rows * maze->columns;
    for (size_t i = 0; i < COUNT_OF(stock); i++) {
        char *drawing = maze_from_recipe(stock[i]);
        Maze tiny = maze_of(drawing);
        if (tiny.rows * tiny.columns < cells)
            offer(maze, drawing, smaller);
        else
            free(drawing);
    }
    offer_without(maze, maze->rows / 2, 0, smaller);
    offer_without(maze, 0, maze->columns / 2, smaller);
    offer_without(maze, 1, 0, smaller);
    offer_without(maze, 0, 1, smaller);
    for (int number = 0; cells <= SIMPLIFY_CELLS && number < cells; number++)
        offer_simpler(maze, maze_cell(maze, number), smaller);
}
