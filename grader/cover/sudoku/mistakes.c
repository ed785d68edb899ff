// The mistakes of Sudoku. The probes are one full grid less a few cells, chosen so that each
// has one solution, and gains a second when one kind of demand is dropped.
#include "cover/sudoku/problem.h"
#include "unit/evidence.h"

#include "base/text.h"

#include <stdlib.h>

#define LAST_FIVE_ROWS "189763452734125689398217564647589213512634897\n"

static const char one_blank[] = ".56341728873952146421876935265498371" LAST_FIVE_ROWS;
static const char two_solutions[] = "95.34.72887395214642.87.935265498371" LAST_FIVE_ROWS;

typedef enum {
    CELLS,
    ROWS,
    COLUMNS,
    BOXES,
    KINDS
} Kind;

static const struct {
    const char *puzzle;
    const char *unit_test;
} kinds[KINDS] = {
    // Two 9s can move onto other blanks. They can without the rows' demands, too.
    [CELLS] = {".56.41728.73.52146421876935265498371" LAST_FIVE_ROWS,
               "two_digits_in_a_cell_clash"},
    // Two digits can change places, within a column and a box; then within a row and a box.
    [ROWS] = {".56341728.73952146421876935265498371" LAST_FIVE_ROWS,
              "equal_digits_in_a_row_clash"},
    [COLUMNS] = {"..6341728873952146421876935265498371" LAST_FIVE_ROWS,
                 "equal_digits_in_a_column_clash"},
    // The 8s and 2s of a rectangle, whose corners are in four boxes, can change places.
    [BOXES] = {"956341728.7395.146421876935.6549.371" LAST_FIVE_ROWS,
               "equal_digits_in_a_box_clash"},
};

// The run on this puzzle if it wrongly makes this claim, or null. A grid must be a solution.
static const Trial *wrongly_says(Probe *probe, const char *puzzle, SudokuClaimKind kind)
{
    const Trial *trial = probe_ask(probe, puzzle);
    if (!trial_is(trial, VERDICT_WA))
        return NULL;
    InputLines lines = input_lines(trial->output);
    SudokuClaim claim = sudoku_next_claim(&lines);
    Sudoku givens = sudoku_of(puzzle);
    int bad[2];
    if (kind == CLAIM_ONE && sudoku_grid_check(&givens, &claim.grid, bad).verdict != VERDICT_AC)
        return NULL;
    return claim.kind == kind ? trial : NULL;
}

static bool has_no_false_clash(const Probe *probe)
{
    return unit_passed(probe, "equal_digits_elsewhere_do_not_clash") &&
           unit_passed(probe, "different_digits_in_different_cells_do_not_clash");
}

static bool lacks_items(Probe *probe, Finding *finding)
{
    Kind kind = finding->mistake->slip;
    static const char *const names[KINDS] = {"cell", "row", "column", "box"};
    // The unit tests see what the probes cannot: items that no option holds, and a program
    // that weeds out moves by looking at the givens.
    bool shown_by_test =
        unit_failed_check(probe, kinds[kind].unit_test, "clash-shares-item") != NULL;
    finding->trial = wrongly_says(probe, kinds[kind].puzzle, CLAIM_MANY);
    if (wrongly_says(probe, one_blank, CLAIM_NONE) != NULL)
        finding_say(
            finding,
            "Your options leave out the %s items. A primary item that no option holds can "
            "never be covered, so every solution is missed. Each move needs four items: "
            "those of its cell, row, column and box.",
            names[kind]);
    if (shown_by_test)
        return has_no_false_clash(probe);
    // Failing that test for another reason, such as an unfilled table of moves, settles nothing.
    return unit_failed(probe, kinds[kind].unit_test) && finding->trial != NULL &&
           probe_passes(probe, one_blank) &&
           probe_passes(probe, kinds[kind == ROWS ? COLUMNS : ROWS].puzzle);
}

const Mistake sudoku_cell_missing = {
    .id = "cell-missing",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 10,
    .message = "Nothing in your options says that a cell holds one digit, so two moves can "
               "share a cell. Each move needs its cell's item, besides those of its row, "
               "column and box.",
    .lesson = "cover/6-sudoku",
    .section = "Finding the demands",
    .detect = lacks_items,
    .slip = CELLS,
};

const Mistake sudoku_row_missing = {
    .id = "row-missing",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 20,
    .message = "Nothing in your options forbids a digit twice in a row. Each move needs the "
               "item that says: this row has this digit.",
    .lesson = "cover/6-sudoku",
    .section = "Finding the demands",
    .detect = lacks_items,
    .slip = ROWS,
};

const Mistake sudoku_column_missing = {
    .id = "column-missing",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 30,
    .message = "Nothing in your options forbids a digit twice in a column. Each move needs the "
               "item that says: this column has this digit.",
    .lesson = "cover/6-sudoku",
    .section = "Finding the demands",
    .detect = lacks_items,
    .slip = COLUMNS,
};

const Mistake sudoku_box_missing = {
    .id = "box-missing",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 40,
    .message = "Nothing in your options forbids a digit twice in a box; rows and columns do "
               "not see to that. Each move needs the item that says: this box has this digit.",
    .lesson = "cover/6-sudoku",
    .section = "Finding the demands",
    .detect = lacks_items,
    .slip = BOXES,
};

static bool boxes_are_mixed(Probe *probe, Finding *finding)
{
    (void)finding;
    return unit_passed(probe, kinds[CELLS].unit_test) &&
           unit_passed(probe, kinds[ROWS].unit_test) &&
           unit_passed(probe, kinds[COLUMNS].unit_test) &&
           unit_passed(probe, "different_digits_in_different_cells_do_not_clash") &&
           unit_failed(probe, "equal_digits_elsewhere_do_not_clash") &&
           !probe_passes(probe, one_blank);
}

const Mistake sudoku_box_misnumbered = {
    .id = "box-misnumbered",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 50,
    .message = "Cells of different boxes get the same box item, so equal digits clash where "
               "they should not, and true solutions are missed. Check that your formula gives "
               "the nine boxes nine different numbers.",
    .lesson = "cover/6-sudoku",
    .section = "Finding the demands",
    .detect = boxes_are_mixed,
};

static bool ignores_givens(Probe *probe, Finding *finding)
{
    static const char clashing[] = "556341728873952146421876935265498371" LAST_FIVE_ROWS;
    finding->trial = wrongly_says(probe, one_blank, CLAIM_MANY);
    return finding->trial != NULL && !probe_named(probe, NULL) &&
           wrongly_says(probe, clashing, CLAIM_MANY) != NULL &&
           !unit_failed(probe, "a_solved_grid_is_a_cover");
}

const Mistake sudoku_givens_ignored = {
    .id = "givens-ignored",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 60,
    .message = "You say \"many solutions\" whatever is given, as if you counted the solutions "
               "of the empty grid. A cell with a given must keep just one of its nine options.",
    .lesson = "cover/6-sudoku",
    .section = "The givens",
    .detect = ignores_givens,
};

static bool skips_givens(Probe *probe, Finding *finding)
{
    finding->trial = wrongly_says(probe, one_blank, CLAIM_NONE);
    return finding->trial != NULL && !probe_named(probe, NULL) &&
           unit_failed_check(probe, "a_given_rules_out_the_other_digits",
                             "given-has-no-move") != NULL &&
           unit_passed(probe, "a_solved_grid_is_a_cover");
}

const Mistake sudoku_givens_skipped = {
    .id = "givens-skipped",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 65,
    .message = "A cell with a given gets no option at all, so nothing covers its item, and "
               "every solution is missed. It must keep one move: the one whose digit, a number "
               "from 1 to 9, equals the given.",
    .lesson = "cover/6-sudoku",
    .section = "The givens",
    .detect = skips_givens,
};

static bool transposes(Probe *probe, Finding *finding)
{
    finding->trial = probe_ask(probe, one_blank);
    if (finding->trial == NULL)
        return false;
    InputLines lines = input_lines(finding->trial->output);
    SudokuClaim claim = sudoku_next_claim(&lines);
    Sudoku puzzle = sudoku_of(one_blank), turned;
    for (int row = 0; row < SUDOKU_SIDE; row++)
        for (int column = 0; column < SUDOKU_SIDE; column++)
            turned.digit[row][column] = claim.grid.digit[column][row];
    int bad[2];
    return claim.kind == CLAIM_ONE &&
           sudoku_grid_check(&puzzle, &turned, bad).verdict == VERDICT_AC;
}

const Mistake sudoku_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 66,
    .message = "Your grid is the solution with its rows and columns exchanged. The two change "
               "places once: where you read a given, make a Move, or write a digit. The row "
               "always comes first.",
    .lesson = "cover/6-sudoku",
    .section = "From covers back to digits",
    .detect = transposes,
    .basis = BASIS_PROOF,
};

static bool stops_at_first(Probe *probe, Finding *finding)
{
    static const char many[] = "...........................265498371" LAST_FIVE_ROWS;
    finding->trial = wrongly_says(probe, two_solutions, CLAIM_ONE);
    return finding->trial != NULL && wrongly_says(probe, many, CLAIM_ONE) != NULL;
}

const Mistake sudoku_first_solution_only = {
    .id = "first-solution-only",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 70,
    .message = "For a puzzle with several solutions, you print one as if it were the only one. "
               "Does the search go on after the first, and does your answer depend on whether "
               "it finds another?",
    .lesson = "cover/6-sudoku",
    .section = "None, one or many",
    .detect = stops_at_first,
};

static bool never_stops(Probe *probe, Finding *finding)
{
    // Every failure must be a time-out, and among them must be the empty grid.
    Text dots = {0};
    text_repeat(&dots, ".", SUDOKU_CELLS);
    bool only_time_outs = true;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (!trial_failed(trial))
            continue;
        only_time_outs &= trial_is(trial, VERDICT_TLE);
        if (starts_with(trial->test.input, dots.data) && !trial->waited)
            finding->trial = trial;
    }
    free(dots.data);
    return only_time_outs && finding->trial != NULL && probe_passes(probe, two_solutions) &&
           !unit_failed(probe, "one_solution_is_told_from_none_and_from_two");
}

const Mistake sudoku_counts_every_solution = {
    .id = "counts-every-solution",
    .problems = PROBLEMS(&cover_sudoku),
    .rank = 80,
    .message =
        "You answer rightly when there are few solutions, and run out of time when there "
        "are very many. The second solution settles the answer: stop the search there.",
    .lesson = "cover/6-sudoku",
    .section = "None, one or many",
    .detect = never_stops,
};
