// The figures of the lesson on queens.
#include "cover/matrix_text.h"
#include "cover/queens/model.h"
#include "unit/figure.h"

#include <string.h>

enum {
    SMALL = 4,
    SHADE = 2
};

// A board from its queens' columns, one character for each row; '-' is a row without.
static Panel *add_board(Picture *picture, const char *columns)
{
    QueensBoard board = {.side = (int)strlen(columns)};
    int side = board.side;
    for (int row = 0; row < side; row++)
        if (columns[row] != '-')
            board.queen[row][columns[row] - '0'] = true;
    Panel *panel = queens_panel(picture, &board);
    for (int square = 0; square < side * side; square++) {
        Spot *spot = &panel->spots[square];
        spot->walls = 0; // A terminal needs them to show squares. A figure has its grid.
        spot->tint = board.queen[square / side][square % side] ? SHADE : 0;
        for (int row = 0; row < side && spot->tint == 0; row++) {
            if (columns[row] != '-' &&
                queens_attack(side, square, row * side + columns[row] - '0')) {
                spot_label(spot, "•");
                spot->tint = TINT_COUNT;
            }
        }
    }
    panel_outline(panel);
    return panel;
}

static Picture *attack(void)
{
    Picture *picture = picture_new();
    add_board(picture, "--3-----");
    return picture;
}

const Figure queens_attack_figure = {"cover/figures/queens-attack.svg", attack, NULL};

static Picture *search(void)
{
    static const char *const steps[][2] = {{"0---", "Try (0, 0)"},     {"1---", "Try (0, 1)"},
                                           {"02--", "Row 2 is empty"}, {"13--", "Forced"},
                                           {"031-", "Row 3 is empty"}, {"1302", "A placement"}};
    Picture *picture = picture_new();
    picture->per_row = 2;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Panel *panel = add_board(picture, steps[i][0]);
        panel_caption(panel, "%s", steps[i][1]);
    }
    return picture;
}

const Figure queens_search_figure = {"cover/figures/queens-search.svg", search, NULL};

// The options of the cover are bits of @p chosen. Those past the first four are slack.
static void add_matrix(Picture *picture, const char *caption, const char *text, unsigned chosen)
{
    Instance instance = matrix_parse(text);
    Panel *panel = picture_add_panel(picture, instance.option_count, instance.item_count);
    panel_caption(panel, "%s", caption);
    for (int item = 0; item < instance.item_count; item++)
        panel_name_column(panel, item, item < instance.primary_count ? "%s" : "(%s)",
                          instance.names[item]);
    for (int row = 0; row < instance.option_count; row++) {
        Option option = instance_option(&instance, row);
        bool is_chosen = (chosen >> row & 1) != 0;
        panel_name_row(panel, row, "%s%s", row >= SMALL ? "slack" : "", is_chosen ? " *" : "");
        for (int item = 0; item < instance.item_count; item++) {
            panel_at(panel, row, item)->tint = is_chosen ? SHADE : 0;
            panel_at(panel, row, item)->piece = row;
        }
        for (int i = 0; i < option.size; i++)
            spot_label(panel_at(panel, row, option.items[i]), "1");
    }
    panel_outline(panel);
    instance_free(&instance);
}

static Picture *slack(void)
{
    Picture *picture = picture_new();
    add_matrix(picture, "x and y secondary", "a b | x y\na x\na\nb x\nb y\n", 0x06);
    add_matrix(picture, "All primary", "a b x y\na x\na\nb x\nb y\nx\ny\n", 0x26);
    return picture;
}

const Figure queens_slack_figure = {"cover/figures/queens-slack.svg", slack, NULL};
