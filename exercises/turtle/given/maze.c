// A drawing's lines take turns: one of posts and the walls between them, then one of cells.
#include "maze.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    CELL_WIDTH = 4, // A post or a wall, and three characters inside.
    INPUT_LIMIT = 16 * 1024 * 1024
};

typedef struct {
    Maze *maze;
    InputError *error;
    size_t indent;  // Blanks before the first line, and so before every line.
    size_t width;   // Characters in the first line, and so in every line.
    int lines_read; // Blank ones aside.
    InputLine line; // The latest, without its indent.
} Reader;

static bool is_post(char character)
{
    return character == 'o' || character == '+';
}

static size_t indent_of(InputLine line)
{
    return strspn(line.start, " \t");
}

// `at` counts from 0, and from the indent.
static bool fail_at(const Reader *reader, size_t at, const char *cause)
{
    return input_fail(reader->error, reader->line.number, "%s, at character %zu", cause,
                      reader->indent + at + 1);
}

static bool fail_gap(const Reader *reader, size_t at)
{
    return fail_at(reader, at, "there is a gap in the outer wall");
}

// The first line says how wide the maze is.
static bool measure(Reader *reader)
{
    InputLine line = reader->line;
    if (!is_post(line.start[0]))
        return input_fail(reader->error, line.number,
                          "a maze begins with its top wall, such as o---o---o");
    if (line.length > CELL_WIDTH * MAZE_SIDE_LIMIT + 1)
        return input_fail(reader->error, line.number,
                          "the maze is too wide, past the limit of %d columns",
                          MAZE_SIDE_LIMIT);
    if (line.length == 1 || line.length % CELL_WIDTH != 1)
        return input_fail(
            reader->error, line.number,
            "the top wall is ragged: it takes a post, and then ---o for each cell");
    reader->width = line.length;
    reader->maze->columns = (int)(line.length / CELL_WIDTH);
    return true;
}

static bool check_width(const Reader *reader, bool holds_cells)
{
    InputLine line = reader->line;
    for (size_t at = 0; at < line.length; at++)
        if (line.start[at] < ' ' || line.start[at] > '~')
            return fail_at(reader, at, "a drawing holds no tabs, and nothing but plain ASCII");
    if (line.length == reader->width)
        return true;
    // Trailing blanks are dropped, so a missing right wall looks like a short line.
    bool may_be_gap = holds_cells && line.length + 1 < reader->width;
    return input_fail(
        reader->error, line.number,
        "the drawing is ragged%s: this line has %zu characters, and the first has %zu",
        may_be_gap ? ", or there is a gap in the outer wall" : "", line.length, reader->width);
}

// The walls under the rows read so far, which are the top walls of the next row.
static bool read_posts(const Reader *reader)
{
    Maze *maze = reader->maze;
    const char *text = reader->line.start;
    for (size_t at = 0; at < reader->width; at += CELL_WIDTH)
        if (!is_post(text[at]))
            return fail_at(reader, at, "a post (o or +) is missing");
    for (int column = 0; column < maze->columns; column++) {
        size_t at = (size_t)column * CELL_WIDTH + 1;
        bool wall = strncmp(text + at, "---", 3) == 0;
        if (!wall && strncmp(text + at, "   ", 3) != 0)
            return fail_at(reader, at, "between two posts go three dashes or three spaces");
        if (!wall && maze->rows == 0)
            return fail_gap(reader, at);
        if (wall && maze->rows > 0)
            maze->walls[maze->rows - 1][column] |= 1U << DOWN;
        if (wall && maze->rows < MAZE_SIDE_LIMIT)
            maze->walls[maze->rows][column] |= 1U << UP;
    }
    return true;
}

// Every cell but an exit counts as sealed, until unseal() finds a way to it.
static bool read_cells(const Reader *reader)
{
    Maze *maze = reader->maze;
    if (maze->rows == MAZE_SIDE_LIMIT)
        return input_fail(reader->error, reader->line.number,
                          "the maze is too tall, past the limit of %d rows", MAZE_SIDE_LIMIT);
    int row = maze->rows++;
    memset(maze->kinds[row], CELL_SEALED, (size_t)maze->columns);
    for (size_t at = 0; at < reader->width; at++) {
        char character = reader->line.start[at];
        int column = (int)(at / CELL_WIDTH);
        if (at % CELL_WIDTH != 0) {
            if (character == 'G')
                maze->kinds[row][column] = CELL_EXIT;
            else if (character != ' ' && character != 'S')
                return fail_at(reader, at, "a cell holds only G, S or spaces");
        } else if (character == '|') {
            if (column > 0)
                maze->walls[row][column - 1] |= 1U << RIGHT;
            if (column < maze->columns)
                maze->walls[row][column] |= 1U << LEFT;
        } else if (character != ' ') {
            return fail_at(reader, at,
                           "a row of cells is due, with | or a space under each post");
        } else if (column == 0 || column == maze->columns) {
            return fail_gap(reader, at);
        }
    }
    return true;
}

static bool read_line(Reader *reader, InputLine line)
{
    size_t indent = indent_of(line);
    if (reader->lines_read == 0)
        reader->indent = indent;
    else if (indent > reader->indent)
        indent = reader->indent;
    reader->line = (InputLine){line.start + indent, line.length - indent, line.number};
    if (reader->lines_read == 0 && !measure(reader))
        return false;
    bool holds_cells = reader->lines_read++ % 2 == 1;
    return check_width(reader, holds_cells) &&
           (holds_cells ? read_cells(reader) : read_posts(reader));
}

// Whether the line is words or letters, and no part of a drawing.
static bool is_writing(InputLine line)
{
    const char *first = line.start + indent_of(line);
    return isalpha((unsigned char)*first) && !is_post(*first) &&
           strspn(line.start, " GS") < line.length &&
           memchr(line.start, '|', line.length) == NULL;
}

static bool check_ending(const Reader *reader)
{
    const Maze *maze = reader->maze;
    if (reader->lines_read == 0)
        return input_fail(reader->error, 0, "the input is empty; it should be a drawn maze");
    if (maze->rows == 0 || reader->lines_read % 2 == 0)
        return input_fail(reader->error, reader->line.number,
                          "the drawing stops here, before its bottom wall");
    for (int column = 0; column < maze->columns; column++)
        if (!maze_has_wall(maze, (Cell){maze->rows - 1, column}, DOWN))
            return fail_gap(reader, (size_t)column * CELL_WIDTH + 1);
    if (maze_count(maze, CELL_EXIT) == 0)
        return input_fail(reader->error, reader->line.number,
                          "the maze that ends here has no exit; put a G in a cell");
    return true;
}

// Turns every cell that is joined to an exit into floor.
static void unseal(Maze *maze)
{
    Cell pending[MAZE_CELL_LIMIT];
    int count = 0;
    for (int row = 0; row < maze->rows; row++)
        for (int column = 0; column < maze->columns; column++)
            if (maze->kinds[row][column] == CELL_EXIT)
                pending[count++] = (Cell){row, column};
    while (count > 0) {
        Cell cell = pending[--count];
        for (Direction side = UP; side <= LEFT; side++) {
            Cell next = {cell.row + (side == DOWN) - (side == UP),
                         cell.column + (side == RIGHT) - (side == LEFT)};
            if (!maze_has_wall(maze, cell, side) && maze_kind(maze, next) == CELL_SEALED) {
                maze->kinds[next.row][next.column] = CELL_FLOOR;
                pending[count++] = next;
            }
        }
    }
}

int maze_count(const Maze *maze, CellKind kind)
{
    int count = 0;
    for (int row = 0; row < maze->rows; row++)
        for (int column = 0; column < maze->columns; column++)
            count += maze_kind(maze, (Cell){row, column}) == kind;
    return count;
}

bool maze_parse(const char *text, Maze *maze, Commands *commands, InputError *error)
{
    *maze = (Maze){0};
    Reader reader = {.maze = maze, .error = error};
    InputLines lines = input_lines(text), after_drawing = lines;
    for (InputLine line; input_next_line(&lines, &line); after_drawing = lines) {
        if (line.length == 0)
            continue;
        if (reader.lines_read > 0 && is_writing(line)) {
            if (commands != NULL)
                break;
            return input_fail(error, line.number,
                              "this line is no part of the drawing, and only a maze is wanted");
        }
        if (!read_line(&reader, line))
            return false;
    }
    if (!check_ending(&reader))
        return false;
    unseal(maze);
    return commands == NULL || commands_parse(after_drawing, commands, error);
}

bool maze_read(FILE *stream, Maze *maze, Commands *commands, InputError *error)
{
    char *text = input_read_all(stream, INPUT_LIMIT, error);
    bool is_maze = text != NULL && maze_parse(text, maze, commands, error);
    free(text);
    int sealed = is_maze ? maze_count(maze, CELL_SEALED) : 0;
    if (sealed > 0)
        fprintf(stderr, "note: %d %s sealed off from every exit, and left out\n", sealed,
                sealed == 1 ? "cell is" : "cells are");
    return is_maze;
}

Maze maze_of(const char *drawing)
{
    Maze maze;
    InputError error;
    if (!maze_parse(drawing, &maze, NULL, &error))
        exit(input_refuse(&error));
    return maze;
}
