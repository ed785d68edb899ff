#include "tromino/center/problem.h"

#include "tromino/tiling/problem.h"
#include "unit/words.h"

#include <string.h>

static Judgement read_cell(OutputWord word, const long long *cell, CenterAnswer *answer)
{
    long number = 0;
    bool is_pillar = quadrant_same_cell(cell, answer->whole.cell);
    bool is_number = output_word_number(word, &number);
    if (word.text[0] == '\0')
        return rejected(VERDICT_PE,
                        "The output ends before row %lld, column %lld of the floor.",
                        cell[AXIS_ROW] + 1, cell[AXIS_COLUMN] + 1);
    if (is_pillar ? is_number && number == 0 : strcmp(word.text, ".") == 0)
        return accepted();
    if (!is_number || number <= 0)
        return rejected(VERDICT_PE,
                        "Row %lld, column %lld of the floor is \"%s\". The pillar is 0, a bare "
                        "cell is a dot, and a tile is a positive number.",
                        cell[AXIS_ROW] + 1, cell[AXIS_COLUMN] + 1, word.text);
    if (answer->cell_count < CENTER_KEPT_CELLS) {
        memcpy(answer->cells[answer->cell_count], cell, sizeof answer->cells[0]);
        answer->numbers[answer->cell_count] = number;
    }
    answer->cell_count++;
    return accepted();
}

Judgement center_read(const char *input, const char *output, CenterAnswer *answer)
{
    TilingTask task;
    Judgement judgement = tiling_task_parse(input, &task);
    if (judgement.verdict != VERDICT_AC)
        return judgement;
    *answer = (CenterAnswer){.whole = quadrant_whole(task)};
    for (int i = 0; i < task.side * task.side && judgement.verdict == VERDICT_AC; i++)
        judgement = read_cell(output_next_word(&output),
                              (long long[]){i / task.side, i % task.side}, answer);
    for (int quadrant = 0; quadrant < 4 && judgement.verdict == VERDICT_AC; quadrant++) {
        judgement = quadrant_line_read(&output, "occupied", &answer->parts[quadrant]);
        if (judgement.verdict == VERDICT_AC && answer->parts[quadrant].quadrant != quadrant)
            return rejected(VERDICT_PE, "Line %d after the floor must begin with %s.",
                            quadrant + 1, quadrant_word(quadrant));
    }
    OutputWord extra = output_next_word(&output);
    if (judgement.verdict == VERDICT_AC && extra.text[0] != '\0')
        return rejected(VERDICT_PE, "\"%s\" follows the last quadrant's line.", extra.text);
    return judgement;
}

bool center_covers(const CenterAnswer *answer, const long long *cell)
{
    for (int i = 0; i < answer->cell_count && i < CENTER_KEPT_CELLS; i++)
        if (quadrant_same_cell(answer->cells[i], cell))
            return true;
    return false;
}

QuadrantLine center_part_due(const QuadrantLine *whole, int quadrant)
{
    QuadrantLine part = quadrant_part(whole, quadrant);
    if (quadrant_holds(&part, whole->cell))
        memcpy(part.cell, whole->cell, sizeof part.cell);
    return part;
}

// Whether the central tromino belongs on this cell of the floor.
static bool is_due(const QuadrantLine *whole, const long long *cell)
{
    QuadrantLine part = quadrant_part(whole, quadrant_holding(whole, cell));
    return quadrant_same_cell(cell, part.cell) && !quadrant_holds(&part, whole->cell);
}

static Judgement check_tile(const CenterAnswer *answer)
{
    const QuadrantLine *whole = &answer->whole;
    if (answer->cell_count == 0)
        return rejected(VERDICT_WA, "There is no tile on the floor.");
    for (int i = 0; i < answer->cell_count && i < CENTER_KEPT_CELLS; i++) {
        const long long *cell = answer->cells[i];
        int quadrant = quadrant_holding(whole, cell);
        if (is_due(whole, cell))
            continue;
        bool is_taken = quadrant == quadrant_holding(whole, whole->cell);
        return rejected(VERDICT_WA,
                        "Your tile covers row %lld, column %lld, in the %s quadrant. %s",
                        cell[AXIS_ROW] + 1, cell[AXIS_COLUMN] + 1, quadrant_word(quadrant),
                        is_taken ? "That quadrant already has the pillar."
                                 : "That is not the quadrant's center cell.");
    }
    if (answer->cell_count != 3)
        return rejected(VERDICT_WA, "Your tile covers only %d of its three cells.",
                        answer->cell_count);
    if (answer->numbers[0] != answer->numbers[1] || answer->numbers[0] != answer->numbers[2])
        return rejected(VERDICT_WA, "The three cells belong to different tiles. Lay only one.");
    return accepted();
}

static Judgement check_part(const CenterAnswer *answer, int quadrant)
{
    QuadrantLine due = center_part_due(&answer->whole, quadrant);
    const QuadrantLine *said = &answer->parts[quadrant];
    Judgement judgement = quadrant_check_square(&answer->whole, &due, said);
    if (judgement.verdict != VERDICT_AC || quadrant_same_cell(said->cell, due.cell))
        return judgement;
    return rejected(
        VERDICT_WA,
        "In the %s quadrant the occupied cell is at row %lld, column %lld, where %s. "
        "Your smaller patch says row %lld, column %lld.",
        quadrant_word(quadrant), due.cell[AXIS_ROW] + 1, due.cell[AXIS_COLUMN] + 1,
        quadrant_holds(&due, answer->whole.cell) ? "the pillar stands" : "the tile reaches in",
        said->cell[AXIS_ROW] + 1, said->cell[AXIS_COLUMN] + 1);
}

static Judgement check(const Case *test, const char *output)
{
    CenterAnswer answer;
    Judgement judgement = center_read(test->input, output, &answer);
    if (judgement.verdict == VERDICT_AC)
        judgement = check_tile(&answer);
    for (int quadrant = 0; quadrant < 4 && judgement.verdict == VERDICT_AC; quadrant++)
        judgement = check_part(&answer, quadrant);
    return judgement;
}

static void draw_tile(Picture *picture, const CenterAnswer *answer, DrawPurpose purpose)
{
    const QuadrantLine *whole = &answer->whole;
    long long origin[AXIS_COUNT], middle[] = {whole->side / 2, whole->side / 2};
    Panel *panel = quadrant_panel(picture, whole, middle, purpose, origin);
    Spot *pillar = quadrant_spot(panel, origin, whole->cell);
    if (pillar != NULL)
        pillar->style = SPOT_SOLID;
    for (int i = 0; i < answer->cell_count && i < CENTER_KEPT_CELLS; i++) {
        const long long *cell = answer->cells[i];
        long long row = cell[AXIS_ROW], column = cell[AXIS_COLUMN];
        Spot *spot = quadrant_spot(panel, origin, cell);
        if (spot == NULL)
            continue;
        spot->style = SPOT_PLAIN;
        spot->tint = 1;
        spot->bad = !is_due(whole, cell);
        spot_label(spot, "%ld", answer->numbers[i]);
        const long long around[][AXIS_COUNT] = {
            {row - 1, column}, {row, column + 1}, {row + 1, column}, {row, column - 1}};
        spot->cuts = 0;
        for (int side = 0; side < 4; side++)
            spot->walls |= center_covers(answer, around[side]) ? 0 : 1U << side;
    }
    panel_caption(panel, "Your tile");
}

// Each patch's occupied cell, by the patch's letter.
static void draw_parts(Picture *picture, const CenterAnswer *answer, DrawPurpose purpose)
{
    const QuadrantLine *whole = &answer->whole;
    long long origin[AXIS_COUNT], middle[] = {whole->side / 2, whole->side / 2};
    const long long *focus = middle;
    for (int quadrant = 3; quadrant >= 0; quadrant--)
        if (check_part(answer, quadrant).verdict != VERDICT_AC &&
            quadrant_holds(whole, answer->parts[quadrant].cell))
            focus = answer->parts[quadrant].cell;
    Panel *panel = quadrant_panel(picture, whole, focus, purpose, origin);
    Spot *pillar = quadrant_spot(panel, origin, whole->cell);
    if (pillar != NULL)
        pillar->style = SPOT_SOLID;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        Spot *spot = quadrant_spot(panel, origin, answer->parts[quadrant].cell);
        if (spot == NULL)
            continue;
        spot->label[strlen(spot->label)] = (char)('A' + quadrant);
        spot->style = SPOT_PLAIN;
        spot->tint = 2;
        spot->bad |= check_part(answer, quadrant).verdict != VERDICT_AC;
    }
    panel_caption(panel, "Your occupied cells");
    picture_legend(picture, "Patches: A top-left, B top-right, C bottom-left, D bottom-right.");
}

static Picture *draw(const Case *test, const char *output, DrawPurpose purpose)
{
    CenterAnswer answer;
    if (center_read(test->input, output, &answer).verdict != VERDICT_AC)
        return NULL;
    Picture *picture = picture_new();
    bool is_tile_wrong = check_tile(&answer).verdict != VERDICT_AC;
    // Two panels of the full height would not fit on one screen.
    bool has_room = purpose != DRAW_FAILURE || answer.whole.side < QUADRANT_FAILURE_SIDE;
    if (is_tile_wrong || has_room)
        draw_tile(picture, &answer, purpose);
    if (!is_tile_wrong || purpose != DRAW_FAILURE)
        draw_parts(picture, &answer, purpose);
    return picture;
}

const Problem tromino_center = {
    .name = "tromino-center",
    .check = check,
    .vary = tiling_vary,
    .propose = tiling_propose,
    .draw = draw,
};
