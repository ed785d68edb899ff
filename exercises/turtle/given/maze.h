/**
 * @file
 * Ready-made: a maze, and the reader of its drawing. docs/turtle.md describes the format.
 */
#ifndef TURTLE_MAZE_H
#define TURTLE_MAZE_H

#include "commands.h"

/** The largest maze. */
enum {
    MAZE_SIDE_LIMIT = 64,                               /**< Rows, and columns. */
    MAZE_CELL_LIMIT = MAZE_SIDE_LIMIT * MAZE_SIDE_LIMIT /**< Cells. */
};

/** A place in a maze. (0, 0) is the top left. */
typedef struct {
    int row;    /**< Counted from 0, downwards. */
    int column; /**< Counted from 0, rightwards. */
} Cell;

/** What a cell is. */
typedef enum {
    CELL_FLOOR, /**< A turtle may start here, and some route leads to an exit. */
    CELL_EXIT,  /**< A turtle that gets here is out. */
    CELL_SEALED /**< Walled off from every exit. No turtle starts here, or can get here. */
} CellKind;

/** A maze. A wall runs all round it, and it has at least one exit. */
typedef struct {
    int rows;                                              /**< Its height in cells. */
    int columns;                                           /**< Its width in cells. */
    unsigned char walls[MAZE_SIDE_LIMIT][MAZE_SIDE_LIMIT]; /**< Use maze_has_wall(). */
    unsigned char kinds[MAZE_SIDE_LIMIT][MAZE_SIDE_LIMIT]; /**< Use maze_kind(). */
} Maze;

/** Whether two cells are the same one. C cannot compare structs with `==`. */
static inline bool cell_equals(Cell one, Cell other)
{
    return one.row == other.row && one.column == other.column;
}

/** Whether a wall stands on the given @p side of @p cell, which must be in the maze. */
static inline bool maze_has_wall(const Maze *maze, Cell cell, Direction side)
{
    return (maze->walls[cell.row][cell.column] >> side & 1) != 0;
}

/** What @p cell is. It must be in the maze. */
static inline CellKind maze_kind(const Maze *maze, Cell cell)
{
    return (CellKind)maze->kinds[cell.row][cell.column];
}

/** How many cells are of the given @p kind. */
int maze_count(const Maze *maze, CellKind kind);

/**
 * Reads the drawing in @p text, or fills @p error and returns false. A list of commands may
 * follow the drawing only if @p commands is not null; it is appended there.
 */
bool maze_parse(const char *text, Maze *maze, Commands *commands, InputError *error);

/** maze_parse() on all of @p stream, with a note on standard error if cells are sealed. */
bool maze_read(FILE *stream, Maze *maze, Commands *commands, InputError *error);

/** The maze in @p drawing. A faulty drawing ends the program. */
Maze maze_of(const char *drawing);

#endif
