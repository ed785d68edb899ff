// The figures of the lesson on Sudoku.
#include "base/text.h"
#include "cover/sudoku/model.h"
#include "unit/figure.h"

#include <stdlib.h>

enum {
    SMALL = 4,
    FOCUS = 2
};

static const char small_puzzle[] = "1.4...2.4.1.....";

static Picture *puzzle(void)
{
    Sudoku givens = sudoku_of(".5...17...73..2.4...1....3.....9...1.8.76...2......6.9....1.5.."
                              "6...89...5....4...");
    Picture *picture = picture_new();
    sudoku_panel(picture, &givens, &givens);
    return picture;
}

const Figure sudoku_puzzle_figure = {"cover/figures/sudoku-puzzle.svg", puzzle, NULL};

static Picture *demands(void)
{
    enum {
        ROW = 4,
        COLUMN = 7
    };
    Sudoku grid = {0};
    grid.digit[ROW][COLUMN] = 7;
    Picture *picture = picture_new();
    Panel *panel = sudoku_panel(picture, &grid, &grid);
    panel_number(panel, 1, 1);
    for (int i = 0; i < SUDOKU_SIDE; i++) {
        panel_at(panel, ROW, i)->tint = 1;
        panel_at(panel, i, COLUMN)->tint = 3;
    }
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (panel->spots[cell].piece == panel_at(panel, ROW, COLUMN)->piece &&
            panel->spots[cell].tint == 0)
            panel->spots[cell].tint = 4;
    Spot *move = panel_at(panel, ROW, COLUMN);
    move->tint = FOCUS;
    move->walls = SIDE_TOP | SIDE_RIGHT | SIDE_BOTTOM | SIDE_LEFT;
    spot_label(panel_at(panel, ROW, 0), "r57");
    spot_label(panel_at(panel, 0, COLUMN), "c87");
    spot_label(panel_at(panel, ROW - 1, COLUMN - 1), "b67");
    return picture;
}

const Figure sudoku_demands_figure = {"cover/figures/sudoku-demands.svg", demands, NULL};

static Picture *two(void)
{
    Sudoku givens = sudoku_of("95.34.72887395214642.87.935265498371189763452734125689398217564"
                              "647589213512634897");
    SudokuSearch search = sudoku_search(&givens);
    Picture *picture = picture_new();
    picture->per_row = 1;
    for (size_t i = 0; i < COUNT_OF(search.solutions); i++) {
        Panel *panel = sudoku_panel(picture, &givens, &search.solutions[i]);
        for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
            bool differs = SUDOKU_AT(&givens, cell) == SUDOKU_BLANK;
            panel->spots[cell].tint = differs ? FOCUS : 0;
            panel->spots[cell].cuts =
                differs ? SIDE_TOP | SIDE_RIGHT | SIDE_BOTTOM | SIDE_LEFT : 0;
        }
    }
    return picture;
}

const Figure sudoku_two_figure = {"cover/figures/sudoku-two.svg", two, NULL};

static Panel *add_small(Picture *picture, const char *digits)
{
    Panel *panel = picture_add_panel(picture, SMALL, SMALL);
    for (int cell = 0; cell < SMALL * SMALL; cell++) {
        Spot *spot = &panel->spots[cell];
        spot->piece = cell / SMALL / 2 * 2 + cell % SMALL / 2;
        spot->tint = small_puzzle[cell] != '.' ? TINT_COUNT : 0;
        if (digits[cell] != '.')
            spot_label(spot, "%c", digits[cell]);
    }
    panel_outline(panel);
    panel_number(panel, 1, 1);
    return panel;
}

static Picture *small(void)
{
    Picture *picture = picture_new();
    add_small(picture, small_puzzle);
    return picture;
}

const Figure sudoku_small_figure = {"cover/figures/sudoku-small.svg", small, NULL};

// Writes into a blank the digits that no given rules out.
static void pencil_in(Panel *panel, int cell)
{
    static const char *const small_digits[SMALL] = {"¹", "²", "³", "⁴"};
    Text marks = {0};
    for (int digit = '1'; digit < '1' + SMALL; digit++) {
        bool fits = true;
        for (int other = 0; other < SMALL * SMALL; other++)
            if (other / SMALL == cell / SMALL || other % SMALL == cell % SMALL ||
                panel->spots[other].piece == panel->spots[cell].piece)
                fits = fits && small_puzzle[other] != digit;
        if (fits)
            text_add(&marks, small_digits[digit - '1']);
    }
    spot_label(&panel->spots[cell], "%s", marks.data);
    free(marks.data);
}

static Picture *worked(void)
{
    Picture *picture = picture_new();
    picture->per_row = 2;
    Panel *marks = add_small(picture, small_puzzle);
    for (int cell = 0; cell < SMALL * SMALL; cell++)
        if (small_puzzle[cell] == '.')
            pencil_in(marks, cell);
    panel_caption(marks, "What the givens leave");
    panel_caption(add_small(picture, "1.43..214.1.2..."), "Three forced moves");
    panel_caption(add_small(picture, "1243342143122134"), "The solution");
    return picture;
}

const Figure sudoku_worked_figure = {"cover/figures/sudoku-worked.svg", worked, NULL};

// The small solution as a cube, taken apart into one floor for each digit.
static Picture *cube(void)
{
    static const char solution[] = "1243342143122134";
    Picture *picture = picture_new();
    picture->per_row = 2;
    for (int digit = 1; digit <= SMALL; digit++) {
        Panel *panel = add_small(picture, "................");
        panel_caption(panel, "Floor %d", digit);
        for (int cell = 0; cell < SMALL * SMALL; cell++) {
            bool is_lit = solution[cell] == '0' + digit;
            panel->spots[cell].tint = is_lit ? FOCUS : 0;
            spot_label(&panel->spots[cell], "%s", is_lit ? "•" : "");
        }
    }
    return picture;
}

const Figure sudoku_cube_figure = {"cover/figures/sudoku-cube.svg", cube, NULL};
