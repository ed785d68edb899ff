// A picture of output that is no floor.
#include "tromino/tiling/draw.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORD_ROWS = 5,
    WORD_COLUMNS = (TILING_FAILURE_WIDTH - TILING_MARGIN_WIDTH) / (TILING_LABEL_WIDTH + 3)
};

static const char blanks[] = " \t\r\v\f\n";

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
    return is_due ? !is_number || (is_short_line && word.length >= TILING_LABEL_WIDTH)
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
        char *label =
            printable(word.start, word.length,
                      word.length > TILING_LABEL_WIDTH ? TILING_LABEL_WIDTH - 1 : word.length);
        spot_label(spot, "%s", label);
        free(label);
        spot->bad = is_amiss(word, column < due, is_short_line);
        spot->style = column < due || word.length > 0 ? SPOT_PLAIN : SPOT_ABSENT;
    }
}

void tiling_draw_words(Picture *picture, const char *output, int side)
{
    const char *line = output + strspn(output, blanks);
    int row, column;
    find_amiss(line, side, &row, &column);
    int rows = side + 2 < WORD_ROWS ? side + 2 : WORD_ROWS;
    int columns = side + 2 < WORD_COLUMNS ? side + 2 : WORD_COLUMNS;
    int top = tiling_window_start(row, rows, side + 2),
        left = tiling_window_start(column, columns, side + 2);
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
