/**
 * @file
 * What the CUnit tests of several stages share. It is no part of your program.
 */
#ifndef TURTLE_TEST_SUPPORT_H
#define TURTLE_TEST_SUPPORT_H

#include "../1-walk/walk.h"
#include "unit_test.h"

/** The maze of the first lesson. */
#define NOOK                                                                                   \
    "o---o---o---o\n"                                                                          \
    "|           |\n"                                                                          \
    "o   o   o---o\n"                                                                          \
    "|         G |\n"                                                                          \
    "o---o---o---o\n"

/** The maze of the last lesson. */
#define HOOK                                                                                   \
    "o---o---o---o---o\n"                                                                      \
    "|               |\n"                                                                      \
    "o   o---o---o   o\n"                                                                      \
    "|     G |       |\n"                                                                      \
    "o---o---o   o---o\n"                                                                      \
    "|               |\n"                                                                      \
    "o---o---o---o---o\n"

/** A maze with two exits and a sealed cell. */
#define TWO_EXITS                                                                              \
    "o---o---o---o---o\n"                                                                      \
    "| G     |       |\n"                                                                      \
    "o---o   o   o---o\n"                                                                      \
    "|   |   |     G |\n"                                                                      \
    "o---o---o---o---o\n"

/** An open room with its exit at the top left. */
static inline Maze open_room(int rows, int columns)
{
    Maze maze = {.rows = rows, .columns = columns, .kinds[0][0] = CELL_EXIT};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            maze.walls[row][column] = (row == 0) << UP | (column == columns - 1) << RIGHT |
                                      (row == rows - 1) << DOWN | (column == 0) << LEFT;
    return maze;
}

/** The cell with the given @p number, in reading order. */
static inline Cell cell_numbered(const Maze *maze, int number)
{
    return (Cell){number / maze->columns, number % maze->columns};
}

/** Whether @p crowd holds @p cell. */
static inline bool crowd_holds(const Crowd *crowd, Cell cell)
{
    for (int i = 0; i < crowd->count && i < MAZE_CELL_LIMIT; i++)
        if (cell_equals(crowd->cells[i], cell))
            return true;
    return false;
}

/** How many starts @p list fails from. If any, @p start is the first. */
static inline int count_stranded(const Maze *maze, const Commands *list, Cell *start)
{
    int count = 0;
    for (int number = maze->rows * maze->columns - 1; number >= 0; number--) {
        Cell cell = cell_numbered(maze, number);
        if (maze_kind(maze, walk(maze, cell, list)) == CELL_FLOOR) {
            *start = cell;
            count++;
        }
    }
    return count;
}

/**
 * Fails unless the @p list that @p function gave works. @p advice is empty, or whole sentences.
 */
static inline void expect_list_works(const char *function, const char *drawing,
                                     const Commands *list, const char *advice)
{
    Maze maze = maze_of(drawing);
    Cell start = {0, 0};
    int stranded = count_stranded(&maze, list, &start);
    EXPECT(stranded == 0 || list->count > 0,
           "%s left the list empty, so no turtle gets out of\n%s%s", function, drawing, advice);
    Cell end = walk(&maze, start, list);
    EXPECT(stranded == 0,
           "%s gave the list %s, which leaves the turtle from (%d, %d) at (%d, %d), in\n%s%s",
           function, commands_quote(list).text, start.row, start.column, end.row, end.column,
           drawing, advice);
}

#endif
