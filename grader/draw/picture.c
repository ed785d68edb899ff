#include "draw/picture.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void set_text(char **slot, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);
static void set_text(char **slot, const char *pattern, va_list arguments)
{
    Text text = {0};
    text_addv(&text, pattern, arguments);
    free(*slot);
    *slot = printable(text.data, text.length, (size_t)-1);
    free(text.data);
}

#define SET_TEXT(slot, pattern)                                                                \
    do {                                                                                       \
        va_list arguments;                                                                     \
        va_start(arguments, pattern);                                                          \
        set_text(slot, pattern, arguments);                                                    \
        va_end(arguments);                                                                     \
    } while (0)

static Panel make_panel(int rows, int columns)
{
    return (Panel){.rows = rows,
                   .columns = columns,
                   .spots = must_alloc((size_t)rows * columns, sizeof(Spot)),
                   .row_names = must_alloc(rows, sizeof(char *)),
                   .column_names = must_alloc(columns, sizeof(char *))};
}

static void free_grid(Panel *panel)
{
    for (int row = 0; row < panel->rows; row++)
        free(panel->row_names[row]);
    for (int column = 0; column < panel->columns; column++)
        free(panel->column_names[column]);
    free(panel->row_names);
    free(panel->column_names);
    free(panel->spots);
}

Picture *picture_new(void)
{
    return must_alloc(1, sizeof(Picture));
}

Panel *picture_add_panel(Picture *picture, int rows, int columns)
{
    Panel *panel = must_alloc(1, sizeof *panel);
    *panel = make_panel(rows, columns);
    picture->panels = must_resize(picture->panels, picture->count + 1, sizeof(Panel *));
    return picture->panels[picture->count++] = panel;
}

void picture_legend(Picture *picture, const char *pattern, ...)
{
    SET_TEXT(&picture->legend, pattern);
}

void picture_free(Picture *picture)
{
    if (picture == NULL)
        return;
    for (size_t i = 0; i < picture->count; i++) {
        free_grid(picture->panels[i]);
        free(picture->panels[i]->caption);
        free(picture->panels[i]);
    }
    free(picture->panels);
    free(picture->legend);
    free(picture);
}

Spot *panel_at(const Panel *panel, int row, int column)
{
    return &panel->spots[row * panel->columns + column];
}

// A square outside the grid counts as absent.
static const Spot *spot_or_outside(const Panel *panel, int row, int column)
{
    static const Spot outside = {.style = SPOT_ABSENT};
    bool inside = row >= 0 && row < panel->rows && column >= 0 && column < panel->columns;
    return inside ? panel_at(panel, row, column) : &outside;
}

void spot_label(Spot *spot, const char *pattern, ...)
{
    char *label = NULL;
    SET_TEXT(&label, pattern);
    size_t length = strnlen(label, sizeof spot->label - 1);
    while (length > 0 && ((unsigned char)label[length] & 0xC0) == 0x80)
        length--; // Cut between characters, not inside one.
    snprintf(spot->label, sizeof spot->label, "%.*s", (int)length, label);
    free(label);
}

void panel_caption(Panel *panel, const char *pattern, ...)
{
    SET_TEXT(&panel->caption, pattern);
}

void panel_name_row(Panel *panel, int row, const char *pattern, ...)
{
    SET_TEXT(&panel->row_names[row], pattern);
}

void panel_name_column(Panel *panel, int column, const char *pattern, ...)
{
    SET_TEXT(&panel->column_names[column], pattern);
}

void panel_number(Panel *panel, int first_row, int first_column)
{
    for (int row = 0; row < panel->rows; row++)
        panel_name_row(panel, row, "%d", first_row + row);
    for (int column = 0; column < panel->columns; column++)
        panel_name_column(panel, column, "%d", first_column + column);
}

// In the order of the SIDE_ bits.
static const int row_steps[] = {-1, 0, 1, 0}, column_steps[] = {0, 1, 0, -1};

void panel_outline(Panel *panel)
{
    for (int row = 0; row < panel->rows; row++) {
        for (int column = 0; column < panel->columns; column++) {
            Spot *spot = panel_at(panel, row, column);
            for (int side = 0; side < 4 && spot->style != SPOT_ABSENT; side++) {
                const Spot *next =
                    spot_or_outside(panel, row + row_steps[side], column + column_steps[side]);
                if (next->style == SPOT_ABSENT || next->piece != spot->piece ||
                    (next->style == SPOT_SOLID) != (spot->style == SPOT_SOLID))
                    spot->walls |= 1U << side;
            }
        }
    }
}

// Gathers the connected squares of one piece, and returns the tints around them as bits.
static unsigned gather_piece(Panel *panel, int first, int *members, int *count)
{
    unsigned nearby = 0;
    members[0] = first;
    panel->spots[first].tint = 1;
    *count = 1;
    for (int done = 0; done < *count; done++) {
        for (int side = 0; side < 4; side++) {
            int row = members[done] / panel->columns + row_steps[side];
            int column = members[done] % panel->columns + column_steps[side];
            const Spot *next = spot_or_outside(panel, row, column);
            if (next->piece != panel->spots[first].piece) {
                nearby |= 1U << next->tint;
            } else if (next->tint == 0) {
                panel_at(panel, row, column)->tint = 1;
                members[(*count)++] = row * panel->columns + column;
            }
        }
    }
    return nearby;
}

void panel_tint_pieces(Panel *panel)
{
    int total = panel->rows * panel->columns, tint = 0;
    int *members = must_alloc(total, sizeof *members);
    for (int first = 0; first < total; first++) {
        if (panel->spots[first].piece <= 0 || panel->spots[first].tint != 0)
            continue;
        int count = 0;
        unsigned nearby = gather_piece(panel, first, members, &count);
        for (int tries = 0; tries < TINT_COUNT; tries++) {
            tint = tint % TINT_COUNT + 1;
            if ((nearby >> tint & 1) == 0)
                break;
        }
        for (int i = 0; i < count; i++)
            panel->spots[members[i]].tint = tint;
    }
    free(members);
}

static int window_start(int center, int size, int total)
{
    int start = center - (size - 1) / 2;
    if (start > total - size)
        start = total - size;
    return start > 0 ? start : 0;
}

// The rows or the columns that a crop keeps, in order.
typedef struct {
    int *places; // LEFT_OUT stands for those between two others.
    int count;
} Lines;

enum {
    LEFT_OUT = -2 // Neither it nor a neighbor is inside a grid.
};

static Lines lines_around(int center, int size, int total)
{
    Lines lines = {.count = size < total ? size : total};
    lines.places = must_alloc(lines.count, sizeof(int));
    for (int i = 0; i < lines.count; i++)
        lines.places[i] = window_start(center, lines.count, total) + i;
    return lines;
}

static void move_names(char **to, char **from, Lines lines, const char *dots)
{
    for (int i = 0; i < lines.count; i++) {
        int place = lines.places[i];
        to[i] = place == LEFT_OUT ? must_copy(dots) : from[place];
        if (place != LEFT_OUT)
            from[place] = NULL;
    }
}

// Frees the lines.
static void keep_lines(Panel *panel, Lines rows, Lines columns)
{
    Panel kept = make_panel(rows.count, columns.count);
    for (int at = 0; at < kept.rows * kept.columns; at++) {
        int row = rows.places[at / kept.columns], column = columns.places[at % kept.columns];
        Spot *spot = &kept.spots[at];
        *spot = *spot_or_outside(panel, row, column);
        // A wall at the window's rim may belong to a neighbor that is cut away.
        for (int side = 0; side < 4; side++)
            if (spot_or_outside(panel, row + row_steps[side], column + column_steps[side])
                    ->walls &
                1U << (side + 2) % 4)
                spot->walls |= 1U << side;
    }
    move_names(kept.row_names, panel->row_names, rows, "⋮");
    move_names(kept.column_names, panel->column_names, columns, "…");
    kept.caption = panel->caption;
    kept.compact = panel->compact;
    free_grid(panel);
    *panel = kept;
    free(rows.places);
    free(columns.places);
}

void panel_crop(Panel *panel, int row, int column, int rows, int columns)
{
    keep_lines(panel, lines_around(row, rows, panel->rows),
               lines_around(column, columns, panel->columns));
}

// The first `size` of: each line within `margin` of a wanted one, and a gap between runs of them.
// Null places if `must_fit` and there are more.
static Lines lines_near(const bool *wanted, int total, int margin, int size, bool must_fit)
{
    Lines lines = {.places = must_alloc(total, sizeof(int))};
    for (int place = 0, last = -1; place < total; place++) {
        bool is_near = false;
        for (int other = place - margin; other <= place + margin; other++)
            is_near |= other >= 0 && other < total && wanted[other];
        if (!is_near)
            continue;
        if (last >= 0 && place > last + 1)
            lines.places[lines.count++] = place == last + 2 ? last + 1 : LEFT_OUT;
        lines.places[lines.count++] = last = place;
    }
    if (lines.count > size && must_fit) {
        free(lines.places);
        lines.places = NULL;
    }
    lines.count = lines.count < size ? lines.count : size;
    return lines;
}

static Lines choose_lines(const bool *wanted, int total, int size)
{
    int first = -1, last = -1;
    for (int place = 0; place < total; place++) {
        first = wanted[place] && first < 0 ? place : first;
        last = wanted[place] ? place : last;
    }
    if (last - first < size)
        return lines_around((first + last) / 2, size, total);
    Lines lines = {0};
    for (int margin = 1; lines.places == NULL; margin--)
        lines = lines_near(wanted, total, margin, size, margin > 0);
    return lines;
}

void panel_crop_to(Panel *panel, bool (*matters)(const Spot *spot), int rows, int columns)
{
    bool *in_row = must_alloc(panel->rows, sizeof(bool));
    bool *in_column = must_alloc(panel->columns, sizeof(bool));
    for (int at = 0; at < panel->rows * panel->columns; at++)
        in_row[at / panel->columns] |= matters(&panel->spots[at]);
    Lines kept_rows = choose_lines(in_row, panel->rows, rows);
    // When not all fit, the columns go by the rows that are kept, so that some are seen.
    for (int i = 0; i < kept_rows.count; i++)
        for (int column = 0; column < panel->columns; column++)
            in_column[column] |= matters(spot_or_outside(panel, kept_rows.places[i], column));
    keep_lines(panel, kept_rows, choose_lines(in_column, panel->columns, columns));
    free(in_row);
    free(in_column);
}

bool spot_is_bad(const Spot *spot)
{
    return spot->bad;
}

static Edge edge_between(const Spot *one, unsigned its_side, const Spot *other,
                         unsigned other_side)
{
    if ((one->walls & its_side) || (other->walls & other_side))
        return EDGE_WALL;
    return (one->cuts & its_side) || (other->cuts & other_side) ? EDGE_CUT : EDGE_OPEN;
}

Edge panel_edge_above(const Panel *panel, int row, int column)
{
    return edge_between(spot_or_outside(panel, row, column), SIDE_TOP,
                        spot_or_outside(panel, row - 1, column), SIDE_BOTTOM);
}

Edge panel_edge_left(const Panel *panel, int row, int column)
{
    return edge_between(spot_or_outside(panel, row, column), SIDE_LEFT,
                        spot_or_outside(panel, row, column - 1), SIDE_RIGHT);
}
