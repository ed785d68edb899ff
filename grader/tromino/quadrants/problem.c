#include "tromino/quadrants/problem.h"

#include "tromino/quadrants/line.h"
#include "tromino/tiling/problem.h"
#include "unit/words.h"

static Judgement check_step(const QuadrantLine *square, const long long *pillar,
                            const QuadrantLine *said)
{
    QuadrantLine due = quadrant_part(square, quadrant_holding(square, pillar));
    long long row = square->corner[AXIS_ROW] + 1, column = square->corner[AXIS_COLUMN] + 1;
    if (said->quadrant != due.quadrant)
        return rejected(VERDICT_WA,
                        "In the square at row %lld, column %lld with side %lld, the pillar at "
                        "row %lld, column %lld is in the %s quadrant. Your program says %s.",
                        row, column, square->side, pillar[AXIS_ROW] + 1,
                        pillar[AXIS_COLUMN] + 1, quadrant_word(due.quadrant),
                        quadrant_word(said->quadrant));
    Judgement judgement = quadrant_check_square(square, &due, said);
    if (judgement.verdict != VERDICT_AC || quadrant_same_cell(said->cell, due.cell))
        return judgement;
    return rejected(VERDICT_WA,
                    "In the square at row %lld, column %lld with side %lld, the center cell of "
                    "the %s quadrant is at row %lld, column %lld. Yours is at row %lld, "
                    "column %lld.",
                    row, column, square->side, quadrant_word(due.quadrant),
                    due.cell[AXIS_ROW] + 1, due.cell[AXIS_COLUMN] + 1, said->cell[AXIS_ROW] + 1,
                    said->cell[AXIS_COLUMN] + 1);
}

static Judgement check(const Case *test, const char *output)
{
    TilingTask task;
    Judgement judgement = tiling_task_parse(test->input, &task);
    if (judgement.verdict != VERDICT_AC)
        return judgement;
    QuadrantLine whole = quadrant_whole(task), square = whole, said;
    for (; square.side > 1; square = said) {
        judgement = quadrant_line_read(&output, "center", &said);
        if (judgement.verdict == VERDICT_AC)
            judgement = check_step(&square, whole.cell, &said);
        if (judgement.verdict != VERDICT_AC)
            return judgement;
    }
    OutputWord extra = output_next_word(&output);
    if (extra.text[0] != '\0')
        return rejected(VERDICT_PE,
                        "\"%s\" follows the line for side 1, which must be the last.",
                        extra.text);
    return accepted();
}

// The square with the quadrant that a line describes: its cells dotted, its center cell a C.
static void draw_step(Picture *picture, const QuadrantLine *square, const long long *pillar,
                      const QuadrantLine *said, DrawPurpose purpose)
{
    QuadrantLine due = quadrant_part(square, quadrant_holding(square, pillar));
    long long origin[AXIS_COUNT];
    bool is_center_at_fault =
        said->quadrant == due.quadrant && !quadrant_same_cell(said->cell, due.cell);
    Panel *panel = quadrant_panel(picture, square, is_center_at_fault ? due.cell : pillar,
                                  purpose, origin);
    for (int i = 0; i < panel->rows * panel->columns; i++) {
        long long cell[] = {origin[AXIS_ROW] + i / panel->columns,
                            origin[AXIS_COLUMN] + i % panel->columns};
        Spot *spot = &panel->spots[i];
        bool is_inside = quadrant_holds(said, cell),
             is_pillar = quadrant_same_cell(cell, pillar);
        bool is_center = quadrant_same_cell(cell, said->cell);
        spot->tint = is_inside;
        spot->style = is_pillar ? SPOT_SOLID : SPOT_PLAIN;
        spot->bad = (is_inside && !quadrant_holds(&due, cell)) ||
                    (is_center && !quadrant_same_cell(cell, due.cell));
        spot_label(spot, "%s%s%s", is_pillar ? "P" : "", is_center ? "C" : "",
                   is_inside && !is_pillar && !is_center ? "+" : "");
    }
    panel_caption(panel, "Side %lld: %s", square->side, quadrant_word(said->quadrant));
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    TilingTask task;
    if (tiling_task_parse(test->input, &task).verdict != VERDICT_AC)
        return NULL;
    Picture *picture = picture_new();
    QuadrantLine whole = quadrant_whole(task), square = whole, said;
    bool is_right = true;
    for (; is_right && square.side > 1; square = said) {
        if (quadrant_line_read(&output, "center", &said).verdict != VERDICT_AC)
            break;
        is_right = check_step(&square, whole.cell, &said).verdict == VERDICT_AC;
        if (!is_right || purpose != DRAW_FAILURE)
            draw_step(picture, &square, whole.cell, &said, purpose);
    }
    if (picture->count == 0) {
        picture_free(picture);
        return NULL;
    }
    picture_legend(picture, "P the pillar, + your quadrant, C your center cell.%s",
                   is_right ? "" : " Marked: out of place.");
    return picture;
}

const Problem tromino_quadrants = {
    .name = "tromino-quadrants",
    .check = check,
    .vary = tiling_vary,
    .propose = tiling_propose,
    .draw = draw,
};
