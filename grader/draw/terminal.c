// Pictures as box-drawing characters. A bad square stands in [brackets], so that color only
// ever repeats what the characters say.
#include "draw/picture.h"

#include "base/list.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    SCREEN_WIDTH = 76,
    PANEL_GAP = 3
};

// One panel being drawn.
typedef struct {
    const Panel *panel;
    bool color;
    int margin; // Columns for the rows' names.
    int inner;  // Columns inside a square.
    int width;  // Columns of every line.
    List lines;
} Sketch;

static int width_of(const char *string)
{
    return string != NULL ? display_width(string, strlen(string)) : 0;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static void add_centered(Text *line, const char *string, int width)
{
    int spare = width - width_of(string);
    text_repeat(line, " ", (spare + 1) / 2);
    text_add(line, string != NULL ? string : "");
    text_repeat(line, " ", spare / 2);
}

static void measure(Sketch *sketch)
{
    const Panel *panel = sketch->panel;
    sketch->inner = panel->compact ? 1 : 3;
    for (int i = 0; i < panel->rows * panel->columns; i++) {
        const Spot *spot = &panel->spots[i];
        sketch->inner = larger(sketch->inner, larger(width_of(spot->label), 1) + 2 * spot->bad);
    }
    for (int column = 0; column < panel->columns; column++)
        sketch->inner = larger(sketch->inner, width_of(panel->column_names[column]));
    for (int row = 0; row < panel->rows; row++)
        if (panel->row_names[row] != NULL)
            sketch->margin = larger(sketch->margin, width_of(panel->row_names[row]) + 1);
    sketch->width = larger(sketch->margin + panel->columns * (sketch->inner + 1) + 1,
                           width_of(panel->caption));
}

static void paint(const Sketch *sketch, Text *line, int tint, const char *characters, int times)
{
    static const int backgrounds[TINT_COUNT] = {153, 223, 157, 229, 218, 183, 252};
    bool tinted = sketch->color && tint > 0;
    if (tinted)
        text_addf(line, "\033[38;5;16;48;5;%dm", backgrounds[(tint - 1) % TINT_COUNT]);
    text_repeat(line, characters, times);
    text_add(line, tinted ? "\033[0m" : "");
}

// The tint that two squares have in common, to fill an open edge between them.
static int shared_tint(const Panel *panel, int row, int column, int other_row, int other_column)
{
    if (other_row < 0 || other_column < 0 || row >= panel->rows || column >= panel->columns)
        return 0;
    int tint = panel_at(panel, row, column)->tint;
    return tint == panel_at(panel, other_row, other_column)->tint ? tint : 0;
}

static bool has_arrow(const Panel *panel, int row, int column, unsigned side)
{
    return row >= 0 && row < panel->rows && column >= 0 && column < panel->columns &&
           (panel_at(panel, row, column)->arrows & side) != 0;
}

static void add_spot(const Sketch *sketch, Text *line, const Spot *spot)
{
    Text face = {0};
    if (spot->bad) {
        char *marked = format("[%s]", spot->label[0] != '\0' ? spot->label : "?");
        add_centered(&face, marked, sketch->inner);
        free(marked);
        text_addf(line, sketch->color ? "\033[1;97;41m%s\033[0m" : "%s", face.data);
    } else if (spot->style == SPOT_SOLID && spot->label[0] == '\0') {
        text_repeat(line, "█", sketch->inner);
    } else if (spot->style == SPOT_FADED) {
        add_centered(line, "·", sketch->inner);
    } else {
        add_centered(&face, spot->label, sketch->inner);
        paint(sketch, line, spot->tint, face.data, 1);
    }
    free(face.data);
}

static void add_corner(const Sketch *sketch, Text *line, int row, int column)
{
    static const char *const joints[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                         "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    const Panel *panel = sketch->panel;
    int arms = (panel_edge_left(panel, row - 1, column) == EDGE_WALL) * SIDE_TOP |
               (panel_edge_above(panel, row, column) == EDGE_WALL) * SIDE_RIGHT |
               (panel_edge_left(panel, row, column) == EDGE_WALL) * SIDE_BOTTOM |
               (panel_edge_above(panel, row, column - 1) == EDGE_WALL) * SIDE_LEFT;
    int tint = arms == 0 ? shared_tint(panel, row, column, row - 1, column - 1) : 0;
    paint(sketch, line, tint, joints[arms], 1);
}

static void add_edge_above(const Sketch *sketch, Text *line, int row, int column)
{
    static const char *const strokes[] = {" ", "╌", "─"};
    static const char *const arrows[] = {NULL, "↑", "↓", "↕"};
    const Panel *panel = sketch->panel;
    Edge edge = panel_edge_above(panel, row, column);
    const char *arrow = arrows[has_arrow(panel, row, column, SIDE_TOP) +
                               2 * has_arrow(panel, row - 1, column, SIDE_BOTTOM)];
    Text stretch = {0};
    for (int i = 0; i < sketch->inner; i++)
        text_add(&stretch, arrow != NULL && i == sketch->inner / 2 ? arrow : strokes[edge]);
    int tint = edge == EDGE_OPEN ? shared_tint(panel, row, column, row - 1, column) : 0;
    paint(sketch, line, tint, stretch.data, 1);
    free(stretch.data);
}

static void add_edge_left(const Sketch *sketch, Text *line, int row, int column)
{
    static const char *const strokes[] = {" ", "╎", "│"};
    static const char *const arrows[] = {NULL, "←", "→", "↔"};
    const Panel *panel = sketch->panel;
    Edge edge = panel->compact ? EDGE_OPEN : panel_edge_left(panel, row, column);
    const char *arrow = arrows[has_arrow(panel, row, column, SIDE_LEFT) +
                               2 * has_arrow(panel, row, column - 1, SIDE_RIGHT)];
    int tint = edge == EDGE_OPEN ? shared_tint(panel, row, column, row, column - 1) : 0;
    paint(sketch, line, tint, arrow != NULL ? arrow : strokes[edge], 1);
}

static Text begin_line(const Sketch *sketch, const char *name)
{
    Text line = {0};
    text_repeat(&line, " ", sketch->margin - width_of(name) - (name != NULL));
    if (name != NULL)
        text_addf(&line, "%s ", name);
    return line;
}

static void end_line(Sketch *sketch, Text *line)
{
    int grid = sketch->margin + sketch->panel->columns * (sketch->inner + 1) + 1;
    text_repeat(line, " ", sketch->width - grid);
    list_adopt(&sketch->lines, text_take(line));
}

static void add_heading(Sketch *sketch)
{
    const Panel *panel = sketch->panel;
    if (panel->caption != NULL)
        list_addf(&sketch->lines, "%s%*s", panel->caption,
                  sketch->width - width_of(panel->caption), "");
    bool has_names = false;
    for (int column = 0; column < panel->columns; column++)
        has_names |= panel->column_names[column] != NULL;
    if (!has_names)
        return;
    Text line = begin_line(sketch, NULL);
    for (int column = 0; column < panel->columns; column++) {
        text_add(&line, " ");
        add_centered(&line, panel->column_names[column], sketch->inner);
    }
    text_add(&line, " ");
    end_line(sketch, &line);
}

static Sketch sketch_panel(const Panel *panel, bool color)
{
    Sketch sketch = {.panel = panel, .color = color};
    measure(&sketch);
    add_heading(&sketch);
    for (int row = 0; row <= panel->rows; row++) {
        if (!panel->compact) {
            Text line = begin_line(&sketch, NULL);
            for (int column = 0; column < panel->columns; column++) {
                add_corner(&sketch, &line, row, column);
                add_edge_above(&sketch, &line, row, column);
            }
            add_corner(&sketch, &line, row, panel->columns);
            end_line(&sketch, &line);
        }
        if (row == panel->rows)
            break;
        Text line = begin_line(&sketch, panel->row_names[row]);
        for (int column = 0; column < panel->columns; column++) {
            add_edge_left(&sketch, &line, row, column);
            add_spot(&sketch, &line, panel_at(panel, row, column));
        }
        add_edge_left(&sketch, &line, row, panel->columns);
        end_line(&sketch, &line);
    }
    return sketch;
}

// Where the row of panels that begins at @p first ends. Sets the columns that it takes.
static size_t row_end(const Picture *picture, const Sketch *sketches, size_t first, int *width)
{
    size_t end = first + 1;
    *width = sketches[first].width;
    while (end < picture->count && (int)(end - first) != picture->per_row &&
           *width + PANEL_GAP + sketches[end].width <= SCREEN_WIDTH)
        *width += PANEL_GAP + sketches[end++].width;
    return end;
}

static void add_side_by_side(List *lines, const Sketch *sketches, size_t count, int padding)
{
    size_t height = 0;
    for (size_t i = 0; i < count; i++)
        height = sketches[i].lines.count > height ? sketches[i].lines.count : height;
    for (size_t line = 0; line < height; line++) {
        Text text = {0};
        for (size_t i = 0; i < count; i++) {
            bool drawn = line < sketches[i].lines.count;
            text_add(&text, drawn ? sketches[i].lines.items[line] : "");
            text_repeat(&text, " ",
                        (i + 1 < count ? PANEL_GAP : padding) +
                            (drawn ? 0 : sketches[i].width));
        }
        list_adopt(lines, text_take(&text));
    }
}

List picture_lines(const Picture *picture, bool color, int *width)
{
    Sketch *sketches = must_alloc(picture->count, sizeof *sketches);
    for (size_t i = 0; i < picture->count; i++)
        sketches[i] = sketch_panel(picture->panels[i], color);
    int taken = *width = 0;
    for (size_t first = 0; first < picture->count; *width = larger(*width, taken))
        first = row_end(picture, sketches, first, &taken);

    List lines = {0};
    for (size_t first = 0, end = 0; first < picture->count; first = end) {
        end = row_end(picture, sketches, first, &taken);
        if (first > 0)
            list_addf(&lines, "%*s", *width, "");
        add_side_by_side(&lines, sketches + first, end - first, *width - taken);
    }
    for (size_t i = 0; i < picture->count; i++)
        list_free(&sketches[i].lines);
    free(sketches);
    return lines;
}

char *picture_text(const Picture *picture, bool color)
{
    int width = 0;
    List lines = picture_lines(picture, color, &width);
    Text text = {0};
    for (size_t i = 0; i < lines.count; i++) {
        text_add(&text, lines.items[i]);
        text_end_line(&text);
    }
    if (picture->legend != NULL)
        text_addf(&text, "%s\n", picture->legend);
    list_free(&lines);
    return text_take(&text);
}
