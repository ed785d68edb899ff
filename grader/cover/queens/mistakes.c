// The mistakes of N queens. Each is known by the counts that it gives on a few small boards,
// solved directly and through the reduction.
#include "cover/queens/problem.h"
#include "unit/evidence.h"

#include <stdio.h>

static const int sides[] = {1, 4, 5, 6, 7};

enum {
    SIDE_COUNT = COUNT_OF(sides),
    FOUR = 1 // Its place among the sides.
};

typedef struct {
    bool known; // Whether every run ended well and printed an answer.
    bool boards_valid;
    uint64_t counts[SIDE_COUNT];
    const Trial *trials[SIDE_COUNT];
} Counts;

static Counts ask(Probe *probe, bool reduced)
{
    Counts got = {.boards_valid = true};
    for (int i = 0; i < SIDE_COUNT; i++) {
        char input[32];
        snprintf(input, sizeof input, "%d%s\n", sides[i], reduced ? " reduced" : "");
        const Trial *trial = probe_ask(probe, input);
        QueensAnswer answer;
        if (!trial_answered(trial) ||
            queens_answer_read(trial->output, sides[i], &answer).verdict != VERDICT_AC)
            return got;
        got.trials[i] = trial;
        got.counts[i] = answer.count;
        if (answer.count > 0 && queens_board_check(&answer.board).verdict != VERDICT_AC)
            got.boards_valid = false;
    }
    got.known = true;
    return got;
}

static uint64_t count_under(QueensRules rules, int side)
{
    return queens_search(side, rules, REFERENCE_PATIENT).found.count;
}

static bool follows(const Counts *got, QueensRules rules)
{
    for (int i = 0; i < SIDE_COUNT; i++)
        if (!got->known || got->counts[i] != count_under(rules, sides[i]))
            return false;
    return true;
}

static bool is_right(const Counts *got)
{
    return got->boards_valid && follows(got, (QueensRules){0});
}

// Whether every board from 4 up has this count. The board of one square has no diagonal.
static bool is_always(const Counts *got, uint64_t count)
{
    for (int i = FOUR; i < SIDE_COUNT; i++)
        if (got->counts[i] != count)
            return false;
    return got->known && got->counts[0] == 1;
}

static bool diagonals_must_be_used(Probe *probe, Finding *finding)
{
    Counts direct = ask(probe, false), reduced = ask(probe, true);
    if (!is_always(&reduced, 0))
        return false;
    // Zeros have many causes, so the unit tests must show that the items are at fault.
    if (is_right(&direct) &&
        unit_passed(probe, "the_reduction_keeps_the_items_and_the_options") &&
        unit_failed(probe, "the_reduction_keeps_the_number_of_covers")) {
        return finding_say(
            finding, "Once reduced, your instance insists on using its secondary items, and so "
                     "misses every placement. Each of them needs a slack option of its own.");
    }
    return is_always(&direct, 0) &&
           unit_passed(probe, "squares_share_an_item_just_when_they_attack") &&
           unit_failed(probe, "every_placement_is_a_cover");
}

const Mistake queens_secondary_as_primary = {
    .id = "secondary-as-primary",
    .problems = PROBLEMS(&cover_queens),
    .rank = 10,
    .message = "Your diagonals are primary items, so the search wants a queen on each of them "
               "and misses every placement. A diagonal holds at most one queen, and may be "
               "empty.",
    .lesson = "cover/4-queens",
    .section = "Exactly once, and at most once",
    .detect = diagonals_must_be_used,
};

static bool search_branches_on_diagonals(Probe *probe, Finding *finding)
{
    (void)finding;
    Counts direct = ask(probe, false), reduced = ask(probe, true);
    if (!direct.known || !direct.boards_valid || !is_right(&reduced) || is_always(&direct, 1))
        return false;
    bool misses = false;
    for (int i = 0; i < SIDE_COUNT; i++) {
        if (direct.counts[i] > reduced.counts[i])
            return false;
        misses |= direct.counts[i] < reduced.counts[i];
    }
    return misses && direct.counts[0] == 1;
}

const Mistake queens_secondary_chosen = {
    .id = "secondary-chosen",
    .problems = PROBLEMS(&cover_queens),
    .rank = 20,
    .message = "Your counts are right once every item is primary, and too low before. The "
               "search branches on a secondary item, and so misses the placements that leave "
               "that diagonal empty. Choose among the primary items only.",
    .lesson = "cover/4-queens",
    .section = "Secondary items, directly",
    .detect = search_branches_on_diagonals,
};

// Whether the direct counts are those of this flaw, in either direction or in both.
static bool has_flaw(Probe *probe, QueensDiagonals flaw)
{
    Counts direct = ask(probe, false);
    return !is_always(&direct, 0) &&
           (follows(&direct, (QueensRules){.rising = flaw}) ||
            follows(&direct, (QueensRules){.falling = flaw}) ||
            follows(&direct, (QueensRules){.rising = flaw, .falling = flaw})) &&
           !follows(&direct, (QueensRules){0});
}

// The diagonals of two squares make no difference from N = 4 to 9, so ask about 2 and 3 too.
static bool lacks_short_diagonals(Probe *probe)
{
    QueensRules rules = {.rising = DIAGONALS_LONG, .falling = DIAGONALS_LONG};
    for (int side = 2; side <= 3; side++) {
        const Trial *trial = probe_ask(probe, side == 2 ? "2\n" : "3\n");
        QueensAnswer answer;
        if (!trial_is(trial, VERDICT_WA) ||
            queens_answer_read(trial->output, side, &answer).verdict != VERDICT_AC ||
            answer.count != count_under(rules, side))
            return false;
    }
    Counts direct = ask(probe, false);
    return follows(&direct, rules);
}

static bool diagonal_is_missing(Probe *probe, Finding *finding)
{
    if (!lacks_short_diagonals(probe))
        return has_flaw(probe, DIAGONALS_NONE);
    return finding_say(
        finding,
        "You also count boards on which two queens share a diagonal of two squares, next "
        "to a corner. Only the diagonals of one square may go without an item.");
}

const Mistake queens_diagonal_missing = {
    .id = "diagonal-missing",
    .problems = PROBLEMS(&cover_queens),
    .rank = 30,
    .message = "You also count boards on which queens share a diagonal. A square lies on a "
               "rising diagonal and on a falling one, and its option needs an item for each.",
    .lesson = "cover/4-queens",
    .section = "Giving things numbers",
    .detect = diagonal_is_missing,
};

static bool diagonals_are_merged(Probe *probe, Finding *finding)
{
    (void)finding;
    return has_flaw(probe, DIAGONALS_FOLDED) || has_flaw(probe, DIAGONALS_WRAPPED);
}

const Mistake queens_diagonals_merged = {
    .id = "diagonals-merged",
    .problems = PROBLEMS(&cover_queens),
    .rank = 40,
    .message = "Two different diagonals share one item, as happens with abs() or with % N. You "
               "miss the placements that have a queen on both. Add N - 1 to the difference "
               "instead.",
    .lesson = "cover/4-queens",
    .section = "Giving things numbers",
    .detect = diagonals_are_merged,
};

static bool lines_have_slack(Probe *probe, Finding *finding)
{
    (void)finding;
    Counts reduced = ask(probe, true);
    return follows(&reduced, (QueensRules){.lines_may_be_empty = true});
}

const Mistake queens_slack_for_primary = {
    .id = "slack-for-primary",
    .problems = PROBLEMS(&cover_queens),
    .rank = 50,
    .message = "Your reduction gives slack options to the primary items too. Rows and columns "
               "may then stay empty, and you also count boards with fewer than N queens.",
    .lesson = "cover/4-queens",
    .section = "One extra option",
    .detect = lines_have_slack,
};

// The board of N = 4 or 6 has a queen wherever some placement has one.
static bool shows_all_placements(Probe *probe, const char *input, int side, const char *squares)
{
    const Trial *trial = probe_ask(probe, input);
    QueensAnswer answer;
    if (trial == NULL || queens_answer_read(trial->output, side, &answer).verdict != VERDICT_AC)
        return false;
    for (int square = 0; square < side * side; square++)
        if (answer.board.queen[square / side][square % side] != (squares[square] == 'Q'))
            return false;
    return true;
}

static bool piles_up_boards(Probe *probe, Finding *finding)
{
    finding->trial = probe_ask(probe, "4\n");
    return shows_all_placements(probe, "4\n", 4, ".QQ.Q..QQ..Q.QQ.") &&
           shows_all_placements(probe, "6\n", 6, ".QQQQ.Q.QQ.QQQ..QQQQ..QQQ.QQ.Q.QQQQ.");
}

const Mistake queens_boards_merged = {
    .id = "boards-merged",
    .problems = PROBLEMS(&cover_queens),
    .rank = 55,
    .message = "Your board holds the queens of all the placements at once. The visitor is "
               "called for each cover, and must fill the board from one of them only. Let it "
               "remember that it has.",
    .lesson = "cover/4-queens",
    .section = "Counting them all",
    .detect = piles_up_boards,
};

static bool stops_at_first(Probe *probe, Finding *finding)
{
    Counts direct = ask(probe, false);
    finding->trial = direct.trials[FOUR];
    return is_always(&direct, 1) && direct.boards_valid;
}

const Mistake queens_first_solution_only = {
    .id = "first-solution-only",
    .problems = PROBLEMS(&cover_queens),
    .rank = 60,
    .message = "You count the first placement and miss all the others. A visitor that returns "
               "false stops the search; keep the first board, and let it go on.",
    .lesson = "cover/4-queens",
    .section = "Counting them all",
    .detect = stops_at_first,
};
