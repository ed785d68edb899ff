#include "tromino/tiling/draw.h"

#include "unit/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    FAILURE_ROWS = 8,
    FAILURE_COLUMNS = 16,
    CLOSE_UP_SIDE = 4,
    TERMINAL_WIDTH = 100,
    TERMINAL_ROWS = 32
};

// The part of a floor that is drawn.
typedef struct {
    int top, left, rows, columns;
} Window;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

int tiling_window_start(int center, int size, int side)
{
    int start = smaller(center - (size - 1) / 2, side - size);
    return start > 0 ? start - (start % 2 != 0 && center < start + size - 2) : 0;
}

static bool is_marked(TilingView view, int cell)
{
    return view.flaws != NULL && view.flaws[cell] != TILING_SOUND;
}

// Terminal columns that the window takes.
static int window_width(const TilingFloor *floor, TilingView view, Window window)
{
    int widest = 3;
    for (int row = window.top; row < window.top + window.rows; row++) {
        for (int column = window.left; column < window.left + window.columns; column++) {
            int cell = row * floor->side + column;
            char label[TILING_LABEL_WIDTH + 1];
            tiling_floor_spell(floor, cell, label, sizeof label);
            int width = (int)strlen(label) + 2 * is_marked(view, cell);
            widest = width > widest ? width : widest;
        }
    }
    return TILING_MARGIN_WIDTH + window.columns * (widest + 1);
}

static Window choose_window(const TilingFloor *floor, TilingView view)
{
    int side = floor->side;
    if (view.purpose == DRAW_WHOLE)
        return (Window){0, 0, side, side};
    bool is_failure = view.purpose == DRAW_FAILURE;
    Window window = {.rows = smaller(side, is_failure ? FAILURE_ROWS : TERMINAL_ROWS),
                     .columns =
                         smaller(side, is_failure ? FAILURE_COLUMNS : TERMINAL_WIDTH / 4)};
    window.top = tiling_window_start(view.focus / side, window.rows, side);
    for (;; window.columns--) {
        window.left = tiling_window_start(view.focus % side, window.columns, side);
        if (window_width(floor, view, window) <=
            (is_failure ? TILING_FAILURE_WIDTH : TERMINAL_WIDTH))
            return window;
    }
}

// Walls come from the whole floor, so that a tile cut by the window stays open.
static unsigned walls_of(const TilingFloor *floor, int cell)
{
    int side = floor->side, row = cell / side, column = cell % side;
    const int64_t *here = &floor->cells[cell];
    return (row == 0 || here[-side] != *here ? SIDE_TOP : 0) |
           (row == side - 1 || here[side] != *here ? SIDE_BOTTOM : 0) |
           (column == 0 || here[-1] != *here ? SIDE_LEFT : 0) |
           (column == side - 1 || here[1] != *here ? SIDE_RIGHT : 0);
}

static Panel *add_window(Picture *picture, const TilingFloor *floor, TilingView view,
                         Window window)
{
    Panel *panel = picture_add_panel(picture, window.rows, window.columns);
    for (int row = 0; row < window.rows; row++) {
        for (int column = 0; column < window.columns; column++) {
            int cell = (window.top + row) * floor->side + window.left + column;
            Spot *spot = panel_at(panel, row, column);
            spot->piece = floor->cells[cell];
            spot->walls = walls_of(floor, cell);
            spot->bad = is_marked(view, cell);
            if (spot->piece != 0 || spot->bad)
                tiling_floor_spell(floor, cell, spot->label, TILING_LABEL_WIDTH + 1);
            if (cell == view.pillar) {
                spot->style = spot->piece == 0 ? SPOT_SOLID : SPOT_PLAIN;
                spot->walls = SIDE_TOP | SIDE_RIGHT | SIDE_BOTTOM | SIDE_LEFT;
            }
        }
    }
    panel_tint_pieces(panel);
    panel_number(panel, window.top + 1, window.left + 1);
    if (window.rows < floor->side || window.columns < floor->side)
        panel_caption(panel, "Rows %d-%d and columns %d-%d of %d", window.top + 1,
                      window.top + window.rows, window.left + 1, window.left + window.columns,
                      floor->side);
    return panel;
}

Panel *tiling_floor_panel(Picture *picture, const TilingFloor *floor, TilingView view)
{
    return add_window(picture, floor, view, choose_window(floor, view));
}

// Two of these fit side by side.
static Window close_up(const TilingFloor *floor, int cell)
{
    int side = floor->side;
    return (Window){tiling_window_start(cell / side, CLOSE_UP_SIDE, side),
                    tiling_window_start(cell % side, CLOSE_UP_SIDE, side), CLOSE_UP_SIDE,
                    CLOSE_UP_SIDE};
}

static bool window_has(Window window, int cell, int side)
{
    return cell / side >= window.top && cell / side < window.top + window.rows &&
           cell % side >= window.left && cell % side < window.left + window.columns;
}

// A cell of the faulty tile outside the window, or -1. Without it, the tile may look like an L.
static int far_cell(const TilingFloor *floor, TilingFault fault, Window window)
{
    bool is_of_a_tile = fault.flaw != TILING_SOUND && fault.flaw != TILING_PILLAR_COVERED &&
                        floor->cells[fault.cell] > 0;
    for (int cell = 0; is_of_a_tile && cell < floor->side * floor->side; cell++)
        if (floor->cells[cell] == floor->cells[fault.cell] &&
            !window_has(window, cell, floor->side))
            return cell;
    return -1;
}

static void draw_floor(Picture *picture, const TilingFloor *floor, TilingTask task,
                       DrawPurpose purpose)
{
    TilingFlaw *flaws = must_alloc((size_t)task.side * task.side, sizeof *flaws);
    int pillar = tiling_pillar(task);
    TilingFault fault = tiling_find_fault(floor, pillar, flaws);
    int focus = fault.flaw == TILING_SOUND ? pillar : fault.cell;
    TilingView view = {pillar, flaws, focus, purpose};
    int far = purpose == DRAW_FAILURE ? far_cell(floor, fault, choose_window(floor, view)) : -1;
    if (far < 0) {
        tiling_floor_panel(picture, floor, view);
    } else {
        add_window(picture, floor, view, close_up(floor, focus));
        add_window(picture, floor, view, close_up(floor, far));
    }
    if (fault.flaw != TILING_SOUND)
        picture_legend(picture,
                       "Marked cells break a rule. The pillar is at row %d, column %d.",
                       task.row + 1, task.column + 1);
    free(flaws);
}

Picture *tiling_draw(const Case *test, const char *output, DrawPurpose purpose)
{
    TilingTask task;
    if (tiling_task_parse(test->input, &task).verdict != VERDICT_AC)
        return NULL;
    Picture *picture = picture_new();
    TilingFloor floor = tiling_floor_new(task.side);
    if (output_next_word(&(const char *){output}).text[0] == '\0') {
        int pillar = tiling_pillar(task);
        tiling_floor_panel(picture, &floor, (TilingView){pillar, NULL, pillar, purpose});
        picture_legend(picture, "Nothing was printed. This is the floor to tile.");
    } else if (tiling_floor_read(&floor, output).verdict == VERDICT_AC) {
        draw_floor(picture, &floor, task, purpose);
    } else {
        tiling_draw_words(picture, output, task.side);
    }
    tiling_floor_free(&floor);
    return picture;
}
