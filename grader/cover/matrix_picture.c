#include "cover/matrix_picture.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NAME = 6,
    NAMES_MARGIN = 6
};

// Rows, and terminal columns, for each DrawPurpose.
static const struct {
    int rows;
    int width;
} room[] = {
    [DRAW_FAILURE] = {12, 72},
    [DRAW_TERMINAL] = {40, 100},
    [DRAW_WHOLE] = {400, 1200},
};

static char *column_name(const Instance *instance, int item)
{
    const char *name = instance->names[item];
    char *shown = printable(name, strlen(name), LONGEST_NAME);
    char *marked = format(item < instance->primary_count ? "%s" : "(%s)", shown);
    free(shown);
    return marked;
}

// In a terminal every column is as wide as the widest name.
static int columns_that_fit(const Instance *instance, int width)
{
    int widest = 3;
    int count = 0;
    for (; count < instance->item_count; count++) {
        char *name = column_name(instance, count);
        int needed = display_width(name, strlen(name));
        free(name);
        widest = needed > widest ? needed : widest;
        if (NAMES_MARGIN + (count + 1) * (widest + 1) > width)
            break;
    }
    return count;
}

static void fill_row(Panel *panel, const Instance *instance, int row)
{
    OptionLabel label = instance_option_label(row);
    panel_name_row(panel, row, "%s", label.text);
    Option option = instance_option(instance, row);
    for (int i = 0; i < option.size; i++)
        if (option.items[i] < panel->columns)
            spot_label(panel_at(panel, row, option.items[i]), "1");
}

Panel *matrix_panel(Picture *picture, const Instance *instance, DrawPurpose purpose)
{
    int columns = columns_that_fit(instance, room[purpose].width);
    int rows = instance->option_count;
    rows = rows < room[purpose].rows ? rows : room[purpose].rows;
    Panel *panel = picture_add_panel(picture, rows > 0 ? rows : 1, columns);
    panel->compact = true;
    for (int column = 0; column < columns; column++) {
        char *name = column_name(instance, column);
        panel_name_column(panel, column, "%s", name);
        free(name);
        for (int row = 0; row < rows; row++)
            spot_label(panel_at(panel, row, column), "·");
    }
    for (int row = 0; row < rows; row++)
        fill_row(panel, instance, row);
    panel_outline(panel);
    if (instance->option_count == 0)
        panel_caption(panel, "There are no options.");
    else if (rows < instance->option_count || columns < instance->item_count)
        panel_caption(panel, "The first %d of %d options, and %d of %d items", rows,
                      instance->option_count, columns, instance->item_count);
    return panel;
}

void matrix_choose_row(Panel *panel, int option)
{
    if (option >= panel->rows)
        return;
    OptionLabel label = instance_option_label(option);
    panel_name_row(panel, option, "*%s", label.text);
    for (int column = 0; column < panel->columns; column++)
        panel_at(panel, option, column)->tint = MATRIX_TINT_CHOSEN;
}
