#include "tromino/tiling_draw.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LABEL_WIDTH = 6,
    MARGIN_WIDTH = 5, // The rows' names, and the last wall.
    FAILURE_WIDTH = 74,
    FAILURE_ROWS = 8,
    FAILURE_COLUMNS = 16,
    WORD_ROWS = 5,
    TERMINAL_WIDTH = 100,
    TERMINAL_ROWS = 32
};

static const char blanks[] = " \t\r\v\f\n";

// The part of a floor that is drawn.
typedef struct {
    int top, left, rows, columns;
} Window;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int window_start(int center, int size, int side)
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
            char label[LABEL_WIDTH + 1];
            tiling_floor_spell(floor, cell, label, sizeof label);
            int width = (int)strlen(label) + 2 * is_marked(view, cell);
            widest = width > widest ? width : widest;
        }
    }
    return MARGIN_WIDTH + window.columns * (widest + 1);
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
    window.top = window_start(view.focus / side, window.rows, side);
    for (;; window.columns--) {
        window.left = window_start(view.focus % side, window.columns, side);
        if (window_width(floor, view, window) <= (is_failure ? FAILURE_WIDTH : TERMINAL_WIDTH))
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

Panel *tiling_floor_panel(Picture *picture, const TilingFloor *floor, TilingView view)
{
    Window window = choose_window(floor, view);
    Panel *panel = picture_add_panel(picture, window.rows, window.columns);
    for (int row = 0; row < window.rows; row++) {
        for (int column = 0; column < window.columns; column++) {
            int cell = (window.top + row) * floor->side + window.left + column;
            Spot *spot = panel_at(panel, row, column);
            spot->piece = floor->cells[cell];
            spot->walls = walls_of(floor, cell);
            spot->bad = is_marked(view, cell);
            if (spot->piece != 0 || spot->bad)
                tiling_floor_spell(floor, cell, spot->label, LABEL_WIDTH + 1);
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

static void draw_floor(Picture *picture, const TilingFloor *floor, TilingTask task,
                       DrawPurpose purpose)
{
    TilingFlaw *flaws = must_alloc((size_t)task.side * task.side, sizeof *flaws);
    int pillar = tiling_pillar(task);
    TilingFault fault = tiling_find_fault(floor, pillar, flaws);
    int focus = fault.flaw == TILING_SOUND ? pillar : fault.cell;
    tiling_floor_panel(picture, floor, (TilingView){pillar, flaws, focus, purpose});
    if (fault.flaw != TILING_SOUND)
        picture_legend(picture,
                       "Marked cells break a rule. The pillar is at row %d, column %d.",
                       task.row + 1, task.column + 1);
    free(flaws);
}

// One word of output; at the end of a line, one of length 0.
typedef struct {
    const char *start;
    size_t length;
} Word;

static Word next_word(const char **line)
{
    *line += strspn(*line, " \t\r\v\f");
    Word word = {*line, strcspn(*line, blanks)};
    *line += word.length;
    return word;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + strspn(line, blanks);
}

// Whether a word is missing, extra or no number. On a short line, so is one that is too long.
static bool is_amiss(Word word, bool is_due, bool is_short_line)
{
    size_t sign = word.length > 0 && *word.start == '-';
    bool is_number =
        word.length > sign && strspn(word.start + sign, "0123456789") == word.length - sign;
    return is_due ? !is_number || (is_short_line && word.length >= LABEL_WIDTH)
                  : word.length > 0;
}

static bool is_short(const char *line, int side)
{
    int count = 0;
    while (count < side && next_word(&line).length > 0)
        count++;
    return count < side;
}

// Finds the first word that is amiss, by its line that is not blank and its place there.
static void find_amiss(const char *line, int side, int *row, int *column)
{
    for (*row = 0; *row <= side; ++*row, line = next_line(line)) {
        bool is_short_line = is_short(line, side);
        const char *at = line;
        for (*column = 0; *column <= side; ++*column)
            if (is_amiss(next_word(&at), *row < side && *column < side, is_short_line))
                return;
    }
    *row = *column = 0;
}

// Puts a line's words from the place `left` on in a row of the panel.
static void lay_out_line(Panel *panel, int row, const char *line, int left, int due)
{
    bool is_short_line = is_short(line, due);
    for (int column = 0; column < left + panel->columns; column++) {
        Word word = next_word(&line);
        if (column < left)
            continue;
        Spot *spot = panel_at(panel, row, column - left);
        char *label = printable(word.start, word.length,
                                word.length > LABEL_WIDTH ? LABEL_WIDTH - 1 : word.length);
        spot_label(spot, "%s", label);
        free(label);
        spot->bad = is_amiss(word, column < due, is_short_line);
        spot->style = column < due || word.length > 0 ? SPOT_PLAIN : SPOT_ABSENT;
    }
}

// Output that is no floor is drawn as it was printed, a word to a square.
static void draw_words(Picture *picture, const char *output, int side)
{
    const char *line = output + strspn(output, blanks);
    int row, column;
    find_amiss(line, side, &row, &column);
    int rows = smaller(side + 2, WORD_ROWS);
    int columns = smaller(side + 2, (FAILURE_WIDTH - MARGIN_WIDTH) / (LABEL_WIDTH + 3));
    int top = window_start(row, rows, side + 2), left = window_start(column, columns, side + 2);
    Panel *panel = picture_add_panel(picture, rows, columns);
    for (row = 0; row < top + rows; row++, line = next_line(line))
        if (row >= top)
            lay_out_line(panel, row - top, line, left, row < side ? side : 0);
    rows = columns = 1;
    for (int i = 0; i < panel->rows * panel->columns; i++) {
        if (panel->spots[i].style != SPOT_ABSENT) {
            rows = i / panel->columns + 1;
            columns = i % panel->columns >= columns ? i % panel->columns + 1 : columns;
        }
    }
    panel_crop(panel, 0, 0, rows, columns);
    panel_outline(panel);
    panel_number(panel, top + 1, left + 1);
    panel_caption(panel, "The output, word by word");
    picture_legend(picture,
                   "Due: %d lines of %d numbers. Marked words are missing or do not belong.",
                   side, side);
}

Picture *tiling_draw(const Case *test, const char *output, DrawPurpose purpose)
{
    TilingTask task;
    if (tiling_task_parse(test->input, &task).verdict != VERDICT_AC)
        return NULL;
    Picture *picture = picture_new();
    TilingFloor floor = tiling_floor_new(task.side);
    if (output[strspn(output, blanks)] == '\0') {
        int pillar = tiling_pillar(task);
        tiling_floor_panel(picture, &floor, (TilingView){pillar, NULL, pillar, purpose});
        picture_legend(picture, "Nothing was printed. This is the floor to tile.");
    } else if (tiling_floor_read(&floor, output).verdict == VERDICT_AC) {
        draw_floor(picture, &floor, task, purpose);
    } else {
        draw_words(picture, output, task.side);
    }
    tiling_floor_free(&floor);
    return picture;
}
