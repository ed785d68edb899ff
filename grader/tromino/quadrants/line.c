#include "tromino/quadrants/line.h"

#include "unit/words.h"

#include <string.h>

QuadrantLine quadrant_whole(TilingTask task)
{
    return (QuadrantLine){.side = task.side, .cell = {task.row, task.column}};
}

const char *quadrant_word(int quadrant)
{
    static const char *const words[] = {"no-quadrant", "top-left", "top-right", "bottom-left",
                                        "bottom-right"};
    return words[quadrant + 1];
}

int quadrant_half(int quadrant, Axis axis)
{
    return axis == AXIS_ROW ? quadrant / 2 : quadrant % 2;
}

int quadrant_mirror(int quadrant)
{
    return quadrant % 2 * 2 + quadrant / 2;
}

bool quadrant_holds(const QuadrantLine *square, const long long *cell)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (cell[axis] < square->corner[axis] ||
            cell[axis] >= square->corner[axis] + square->side)
            return false;
    return true;
}

int quadrant_holding(const QuadrantLine *square, const long long *cell)
{
    long long half = square->side / 2;
    return 2 * (cell[AXIS_ROW] - square->corner[AXIS_ROW] >= half) +
           (cell[AXIS_COLUMN] - square->corner[AXIS_COLUMN] >= half);
}

QuadrantLine quadrant_part(const QuadrantLine *square, int quadrant)
{
    QuadrantLine part = {.quadrant = quadrant, .side = square->side / 2};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int half = quadrant_half(quadrant, axis);
        part.corner[axis] = square->corner[axis] + half * part.side;
        part.cell[axis] = square->corner[axis] + part.side - 1 + half;
    }
    return part;
}

bool quadrant_same_cell(const long long *one, const long long *other)
{
    return one[AXIS_ROW] == other[AXIS_ROW] && one[AXIS_COLUMN] == other[AXIS_COLUMN];
}

static Judgement out_of_place(OutputWord word, const char *due)
{
    if (word.text[0] == '\0')
        return rejected(VERDICT_PE, "The output ends where %s is due.", due);
    return rejected(VERDICT_PE, "The output has \"%s\" where %s is due.", word.text, due);
}

Judgement quadrant_line_read(const char **rest, const char *label, QuadrantLine *line)
{
    OutputWord word = output_next_word(rest);
    line->quadrant = 3;
    while (strcmp(word.text, quadrant_word(line->quadrant)) != 0)
        if (--line->quadrant < -1)
            return out_of_place(word, "a quadrant's name, such as top-left,");
    const struct {
        const char *label;
        long long *numbers;
        int count, first; // People count positions from 1.
    } fields[] = {
        {"corner", line->corner, 2, 1}, {"side", &line->side, 1, 0}, {label, line->cell, 2, 1}};
    for (size_t field = 0; field < COUNT_OF(fields); field++) {
        word = output_next_word(rest);
        if (strcmp(word.text, fields[field].label) != 0)
            return out_of_place(word, fields[field].label);
        for (int i = 0; i < fields[field].count; i++) {
            long number = 0;
            word = output_next_word(rest);
            if (!output_word_number(word, &number))
                return out_of_place(word, "a number");
            fields[field].numbers[i] = (long long)number - fields[field].first;
        }
    }
    return accepted();
}

Judgement quadrant_check_square(const QuadrantLine *parent, const QuadrantLine *due,
                                const QuadrantLine *said)
{
    if (quadrant_same_cell(said->corner, due->corner) && said->side == due->side)
        return accepted();
    return rejected(
        VERDICT_WA,
        "The %s quadrant of the square at row %lld, column %lld with side %lld is "
        "at row %lld, column %lld with side %lld. Yours is at row %lld, column %lld "
        "with side %lld.",
        quadrant_word(due->quadrant), parent->corner[AXIS_ROW] + 1,
        parent->corner[AXIS_COLUMN] + 1, parent->side, due->corner[AXIS_ROW] + 1,
        due->corner[AXIS_COLUMN] + 1, due->side, said->corner[AXIS_ROW] + 1,
        said->corner[AXIS_COLUMN] + 1, said->side);
}

Panel *quadrant_panel(Picture *picture, const QuadrantLine *square, const long long *focus,
                      DrawPurpose purpose, long long *origin)
{
    int limit = purpose == DRAW_FAILURE ? QUADRANT_FAILURE_SIDE
                : purpose == DRAW_WHOLE ? TILING_MAX_SIDE
                                        : QUADRANT_TERMINAL_SIDE;
    int size = square->side < limit ? (int)square->side : limit;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        long long first = square->corner[axis], last = first + square->side - size;
        long long wanted = focus[axis] - size / 2;
        origin[axis] = wanted < first ? first : wanted > last ? last : wanted;
    }
    Panel *panel = picture_add_panel(picture, size, size);
    for (int i = 0; i < size * size; i++) {
        long long row = origin[AXIS_ROW] + i / size - square->corner[AXIS_ROW];
        long long column = origin[AXIS_COLUMN] + i % size - square->corner[AXIS_COLUMN];
        long long last = square->side - 1, half = square->side / 2;
        panel->spots[i].walls = (row == 0 ? SIDE_TOP : 0) | (row == last ? SIDE_BOTTOM : 0) |
                                (column == 0 ? SIDE_LEFT : 0) |
                                (column == last ? SIDE_RIGHT : 0);
        panel->spots[i].cuts = (row == half ? SIDE_TOP : 0) | (column == half ? SIDE_LEFT : 0);
    }
    panel_number(panel, (int)origin[AXIS_ROW] + 1, (int)origin[AXIS_COLUMN] + 1);
    return panel;
}

Spot *quadrant_spot(const Panel *panel, const long long *origin, const long long *cell)
{
    QuadrantLine shown = {.corner = {origin[AXIS_ROW], origin[AXIS_COLUMN]},
                          .side = panel->rows};
    if (!quadrant_holds(&shown, cell))
        return NULL;
    return panel_at(panel, (int)(cell[AXIS_ROW] - origin[AXIS_ROW]),
                    (int)(cell[AXIS_COLUMN] - origin[AXIS_COLUMN]));
}
