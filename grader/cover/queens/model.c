#include "cover/queens/model.h"

#include <stdlib.h>

enum {
    NO_LINE = -1,
    DARK_SQUARE = TINT_COUNT
};

// Diagonals are numbered from 0 to 2N - 2, with the longest in the middle.
static int diagonal_name(QueensDiagonals kind, int side, int number)
{
    int distance = abs(number - (side - 1));
    switch (kind) {
    case DIAGONALS_NONE:
        return NO_LINE;
    case DIAGONALS_LONG:
        return distance >= side - 2 ? NO_LINE : number;
    case DIAGONALS_FOLDED:
        return distance;
    case DIAGONALS_WRAPPED:
        return number % side;
    default:
        return number;
    }
}

static Instance build(int side, QueensRules rules)
{
    Instance instance = {0};
    for (int line = 0; line < 2 * side; line++)
        instance_add_primary(&instance, "line%d", line);
    for (int diagonal = 0; diagonal < 4 * side; diagonal++)
        instance_add_secondary(&instance, "diagonal%d", diagonal);
    for (int square = 0; square < side * side; square++) {
        int row = square / side, column = square % side;
        int rising = diagonal_name(rules.rising, side, row + column);
        int falling = diagonal_name(rules.falling, side, row - column + side - 1);
        int items[4] = {row, side + column}, size = 2;
        if (rising != NO_LINE)
            items[size++] = 2 * side + rising;
        if (falling != NO_LINE)
            items[size++] = 4 * side + falling;
        instance_add_option(&instance, items, size);
    }
    for (int line = 0; line < 2 * side && rules.lines_may_be_empty; line++)
        instance_add_option(&instance, &line, 1);
    return instance;
}

static bool keep(void *context, const int *options, int count)
{
    QueensSearch *search = context;
    if (search->found.count == QUEENS_KEPT)
        return true;
    QueensBoard *board = &search->boards[search->found.count++];
    for (int i = 0; i < count; i++)
        if (options[i] < board->side * board->side)
            board->queen[options[i] / board->side][options[i] % board->side] = true;
    return true;
}

QueensSearch queens_search(int side, QueensRules rules, long budget)
{
    QueensSearch search = {0};
    for (int i = 0; i < QUEENS_KEPT; i++)
        search.boards[i].side = side;
    Instance instance = build(side, rules);
    ReferenceCount found = cover_reference(&instance, budget, keep, &search);
    instance_free(&instance);
    search.found = found;
    return search;
}

bool queens_attack(int side, int one, int other)
{
    int rows = abs(one / side - other / side), columns = abs(one % side - other % side);
    return rows == 0 || columns == 0 || rows == columns;
}

Panel *queens_panel(Picture *picture, const QueensBoard *board)
{
    Panel *panel = picture_add_panel(picture, board->side, board->side);
    for (int row = 0; row < board->side; row++) {
        for (int column = 0; column < board->side; column++) {
            Spot *spot = panel_at(panel, row, column);
            spot->tint = (row + column) % 2 == 1 ? DARK_SQUARE : 0;
            spot->walls = SIDE_TOP | SIDE_RIGHT | SIDE_BOTTOM | SIDE_LEFT;
            if (board->queen[row][column])
                spot_label(spot, "Q");
        }
    }
    panel_number(panel, 0, 0);
    return panel;
}
