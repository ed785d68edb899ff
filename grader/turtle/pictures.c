#include "turtle/pictures.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    FAILURE_ROWS = 8,
    FAILURE_COLUMNS = 16,
    TERMINAL_WIDTH = 96 // What 100 leaves beside the rows' numbers and the last wall.
};

// SIDE_TOP and the others run clockwise, as directions do.
static unsigned side_of(Direction direction)
{
    return (unsigned)SIDE_TOP << direction;
}

Panel *turtle_panel(Picture *picture, const Maze *maze)
{
    Panel *panel = picture_add_panel(picture, maze->rows, maze->columns);
    for (int row = 0; row < maze->rows; row++) {
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
            Spot *spot = panel_at(panel, row, cell.column);
            for (Direction side = UP; side <= LEFT; side++)
                spot->walls |= maze_has_wall(maze, cell, side) ? side_of(side) : 0;
            if (maze_kind(maze, cell) == CELL_SEALED)
                spot->style = SPOT_FADED;
            if (maze_kind(maze, cell) == CELL_EXIT) {
                spot_label(spot, "G");
                spot->tint = TURTLE_TINT_EXIT;
            }
        }
    }
    return panel;
}

Panel *turtle_herd_panel(Picture *picture, const Maze *maze, const Herd *herd)
{
    Panel *panel = turtle_panel(picture, maze);
    for (int row = 0; row < maze->rows; row++) {
        for (Cell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
            if (herd_has(herd, cell)) {
                spot_label(panel_at(panel, row, cell.column), "●");
                panel_at(panel, row, cell.column)->tint = TURTLE_TINT_TURTLE;
            }
        }
    }
    return panel;
}

Cell turtle_trace(Panel *panel, const Maze *maze, Cell start, const Commands *commands)
{
    spot_label(panel_at(panel, start.row, start.column), "S");
    Cell cell = start;
    for (int i = 0; i < commands->count; i++) {
        Cell next = turtle_step(maze, cell, commands->items[i]);
        if (cell_equals(next, cell))
            continue;
        Spot *spot = panel_at(panel, cell.row, cell.column);
        spot->arrows |= side_of(commands->items[i]);
        spot->tint = TURTLE_TINT_PATH;
        cell = next;
    }
    return cell;
}

bool turtle_fit(Panel *panel, Cell focus, DrawPurpose purpose)
{
    int squares = panel->rows * panel->columns;
    if (purpose == DRAW_FAILURE)
        panel_crop(panel, focus.row, focus.column, FAILURE_ROWS, FAILURE_COLUMNS);
    else if (purpose == DRAW_TERMINAL)
        panel_crop(panel, focus.row, focus.column, MAZE_SIDE_LIMIT,
                   TERMINAL_WIDTH / (panel->compact ? 2 : 4));
    return panel->rows * panel->columns < squares;
}

void turtle_draw_journey(Picture *picture, const Maze *maze, Cell start,
                         const Commands *commands, DrawPurpose purpose)
{
    Panel *panel = turtle_panel(picture, maze);
    panel_number(panel, 0, 0);
    Cell end = turtle_trace(panel, maze, start, commands);
    bool is_out = maze_kind(maze, end) == CELL_EXIT;
    if (!is_out) {
        Spot *spot = panel_at(panel, end.row, end.column);
        spot->bad = true;
        spot_label(spot, cell_equals(start, end) ? "S" : "E");
    }
    // The words name both ends of the journey, so both are shown if they fit.
    Cell focus = end;
    if (abs(start.row - end.row) < FAILURE_ROWS)
        focus.row = (start.row + end.row) / 2;
    if (abs(start.column - end.column) < FAILURE_COLUMNS)
        focus.column = (start.column + end.column) / 2;
    bool cropped = turtle_fit(panel, focus, purpose);

    char *fate = is_out ? format("gets out at G, (%d, %d)", end.row, end.column)
                 : cell_equals(start, end)
                     ? format("ends where it began. G is an exit")
                     : format("is stranded at E, (%d, %d). G is an exit", end.row, end.column);
    picture_legend(picture, "A turtle starts at S, (%d, %d), and obeys %s\nIt %s.%s", start.row,
                   start.column,
                   commands->count > 0 ? commands_quote(commands).text : "an empty list", fate,
                   cropped ? "\nThis is the part of the maze around its end." : "");
    free(fate);
}
