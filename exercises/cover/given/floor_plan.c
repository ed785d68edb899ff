#include "floor_plan.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    CELLS_OF_ALL_PENTOMINOES = 60
};

// The lines of a drawing, before they become cells.
typedef struct {
    InputLine rows[PLAN_MAX_SIDE];
    bool named[2]; // By PieceSet.
} Draft;

// A heading begins with a letter, and holds nothing that only a drawing would.
static bool is_heading(InputLine line)
{
    const char *start = line.start + strspn(line.start, " \t");
    return isalpha((unsigned char)*start) && strcspn(start, "#.") >= strcspn(start, "\r\n") &&
           strspn(start, "oO \t") < strcspn(start, "\r\n");
}

static bool read_heading(InputLine line, Draft *draft, FloorPlan *plan, InputError *error)
{
    for (InputLine word; input_next_word(&line, ",", &word);) {
        if (input_word_spells(word, "tromino") || input_word_spells(word, "trominoes"))
            draft->named[PIECES_TROMINOES] = true;
        else if (input_word_spells(word, "pentomino") || input_word_spells(word, "pentominoes"))
            draft->named[PIECES_PENTOMINOES] = true;
        else if (input_word_spells(word, "first"))
            plan->first_only = true;
        else
            return input_fail(error, line.number,
                              "\"%s\" is not trominoes, pentominoes or first, nor a drawing "
                              "made of # or o for cells and . or spaces for none",
                              input_quote(word).text);
    }
    if (draft->named[PIECES_TROMINOES] && draft->named[PIECES_PENTOMINOES])
        return input_fail(error, line.number, "choose trominoes or pentominoes, not both");
    return true;
}

static bool read_row(InputLine line, Draft *draft, FloorPlan *plan, InputError *error)
{
    static const char advice[] = "draw a cell as # or o, and no cell as . or a space";
    size_t good = strspn(line.start, "#o. ");
    if (good < line.length) {
        unsigned char stranger = line.start[good];
        if (stranger == '\t' || stranger > 0x7F)
            return input_fail(error, line.number, "column %zu is %s; %s", good + 1,
                              stranger == '\t' ? "a tab" : "not ASCII", advice);
        return input_fail(error, line.number, "column %zu has '%c'; %s", good + 1, stranger,
                          advice);
    }
    if (line.length > PLAN_MAX_SIDE || plan->rows == PLAN_MAX_SIDE)
        return input_fail(error, line.number, "the floor is past the limit of %d %s",
                          PLAN_MAX_SIDE, line.length > PLAN_MAX_SIDE ? "columns" : "rows");
    draft->rows[plan->rows++] = line;
    if ((int)line.length > plan->columns)
        plan->columns = (int)line.length;
    return true;
}

static bool number_cells(const Draft *draft, FloorPlan *plan, InputError *error)
{
    plan->cells = malloc(((size_t)plan->rows * plan->columns + 1) * sizeof *plan->cells);
    if (plan->cells == NULL)
        return input_fail(error, 0, "there is not enough memory for the floor");
    for (int row = 0; row < plan->rows; row++) {
        InputLine line = draft->rows[row];
        for (int column = 0; column < plan->columns; column++) {
            bool is_cell = column < (int)line.length && strchr("#o", line.start[column]);
            plan->cells[row * plan->columns + column] =
                is_cell ? plan->cell_count++ : PLAN_NO_CELL;
        }
    }
    if (plan->cell_count > 0)
        return true;
    plan_free(plan);
    return input_fail(error, 0, "the floor has no cell; draw each one as # or o");
}

bool plan_parse(const char *text, FloorPlan *plan, InputError *error)
{
    *plan = (FloorPlan){0};
    Draft draft = {0};
    InputLines lines = input_lines(text);
    InputLine line;
    while (input_next_line(&lines, &line)) {
        if (line.length == 0)
            continue;
        bool heading = plan->rows == 0 && is_heading(line);
        if (!(heading ? read_heading : read_row)(line, &draft, plan, error))
            return false;
    }
    if (!number_cells(&draft, plan, error))
        return false;
    bool fits_all_twelve = plan->cell_count == CELLS_OF_ALL_PENTOMINOES;
    if (draft.named[PIECES_PENTOMINOES] || (fits_all_twelve && !draft.named[PIECES_TROMINOES]))
        plan->pieces = PIECES_PENTOMINOES;
    return true;
}

bool plan_read(FILE *stream, FloorPlan *plan, InputError *error)
{
    char *text = input_read_all(stream, PLAN_MAX_BYTES, error);
    bool good = text != NULL && plan_parse(text, plan, error);
    free(text);
    return good;
}

void plan_free(FloorPlan *plan)
{
    free(plan->cells);
    *plan = (FloorPlan){0};
}

int plan_cell(const FloorPlan *plan, int row, int column)
{
    if (row < 0 || row >= plan->rows || column < 0 || column >= plan->columns)
        return PLAN_NO_CELL;
    return plan->cells[row * plan->columns + column];
}
