// A Sudoku with the program's answer, and with whatever shows that answer to be wrong.
#include "cover/sudoku/problem.h"

#include <stdlib.h>
#include <string.h>

enum {
    TERMINAL_PUZZLES = 2,
    WHOLE_PUZZLES = 100
};

// What one panel shows.
typedef struct {
    Sudoku grid;
    bool marked[SUDOKU_CELLS];
    const char *caption;
    const char *marks; // What the marks mean, or null.
} View;

static void view_grid(View *view, const Sudoku *puzzle, const SudokuSearch *search)
{
    int bad[2];
    view->caption = "your solution";
    if (sudoku_grid_check(puzzle, &view->grid, bad).verdict != VERDICT_AC) {
        view->marked[bad[0]] = view->marked[bad[1]] = true;
        view->marks = "The fault is in the marked cells.";
    } else if (search->found.count > 1) {
        bool is_own = memcmp(&search->solutions[0], &view->grid, sizeof view->grid) == 0;
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            view->marked[cell] =
                SUDOKU_AT(&search->solutions[is_own], cell) != SUDOKU_AT(&view->grid, cell);
        view->marks = "You missed a solution that differs in the marked cells.";
    }
}

static View view_of(const Sudoku *puzzle, const SudokuClaim *claim)
{
    static const char *const captions[] = {"no solution", NULL, "many solutions", "no answer",
                                           "no answer"};
    SudokuSearch search = sudoku_search(puzzle);
    SudokuClash clash = sudoku_clash(puzzle);
    View view = {.grid = *puzzle, .caption = captions[claim->kind]};
    if (claim->kind == CLAIM_ONE) {
        view.grid = claim->grid;
        view_grid(&view, puzzle, &search);
    } else if (clash.house != NULL) {
        view.marked[clash.one] = view.marked[clash.other] = true;
        view.marks = "The marked givens clash.";
    } else if (claim->kind == CLAIM_NONE && search.found.count > 0) {
        view.grid = search.solutions[0];
        view.caption = "a solution that you missed";
    } else if (claim->kind == CLAIM_MANY && search.found.count == 1) {
        view.grid = search.solutions[0];
        view.caption = "its only solution";
    }
    return view;
}

// Returns what the panel's marks mean, or null.
static const char *add_puzzle(Picture *picture, const Sudoku *puzzle, const SudokuClaim *claim,
                              int number)
{
    View view = view_of(puzzle, claim);
    Panel *panel = sudoku_panel(picture, puzzle, &view.grid);
    panel_caption(panel, "Puzzle %d: %s", number, view.caption);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
        Spot *spot = &panel->spots[cell];
        int digit = SUDOKU_AT(&view.grid, cell);
        spot->bad = view.marked[cell];
        if (digit == SUDOKU_BLANK)
            spot_label(spot, ".");
        else if (SUDOKU_AT(puzzle, cell) == SUDOKU_BLANK && !spot->bad)
            spot_label(spot, "(%d)", digit);
    }
    return view.marks;
}

static bool has_parentheses(const Picture *picture)
{
    for (size_t i = 0; i < picture->count; i++)
        for (int cell = 0; cell < SUDOKU_CELLS; cell++)
            if (picture->panels[i]->spots[cell].label[0] == '(')
                return true;
    return false;
}

Picture *sudoku_draw(const Case *test, const char *output, DrawPurpose purpose)
{
    SudokuFile file;
    InputError error;
    if (!sudoku_file_parse(test->input, &file, &error))
        return NULL;
    size_t most = purpose == DRAW_FAILURE    ? 1
                  : purpose == DRAW_TERMINAL ? TERMINAL_PUZZLES
                                             : WHOLE_PUZZLES;
    Picture *picture = picture_new();
    InputLines lines = input_lines(output);
    const char *marks = NULL;
    for (int i = 0; i < file.count && picture->count < most; i++) {
        SudokuClaim claim = sudoku_next_claim(&lines);
        if (purpose == DRAW_FAILURE && i + 1 < file.count &&
            sudoku_claim_check(&file.puzzles[i], &claim).verdict == VERDICT_AC)
            continue;
        const char *meaning = add_puzzle(picture, &file.puzzles[i], &claim, i + 1);
        marks = meaning != NULL ? meaning : marks;
    }
    List legend = {0};
    if (has_parentheses(picture))
        list_add(&legend, "Digits in (parentheses) are not givens.");
    if (marks != NULL)
        list_add(&legend, marks);
    if (purpose != DRAW_FAILURE && (size_t)file.count > most)
        list_addf(&legend, "These are the first %zu of %d puzzles.", most, file.count);
    char *words = list_join(&legend, "\n");
    if (legend.count > 0)
        picture_legend(picture, "%s", words);
    free(words);
    list_free(&legend);
    sudoku_file_free(&file);
    return picture;
}
