// The commands are taken for other directions.
#include "turtle/repairs.h"
#include "turtle/walk/evidence.h"

static bool detect_in_walk(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_walk_turns(probe, "DRUL");
}

static bool detect_in_routes(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_routes_need_repair(probe, (Leniency){.spelling = SPELLING_FLIPPED}, false);
}

static Evidence weigh_flipped(const Exhibit *exhibit, const void *detail)
{
    (void)detail;
    if (exhibit->is_cut)
        return EVIDENCE_NONE;
    if (turtle_time_respelled(&exhibit->maze, &exhibit->list, SPELLING_FLIPPED) < 0)
        return EVIDENCE_AGAINST;
    return exhibit->fails ? EVIDENCE_FOR : EVIDENCE_NONE;
}

static bool detect_in_list(Probe *probe, Finding *finding)
{
    // On small mazes alone, a long list may work by luck however it is spelled.
    return turtle_count_respelled(probe, SPELLING_FLIPPED) >= 0 &&
           turtle_convict(probe, (Suspicion){.weigh = weigh_flipped}, finding);
}

static bool swaps_left_and_right(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_walk_turns(probe, "ULDR");
}

static bool swaps_row_and_column(Probe *probe, Finding *finding)
{
    (void)finding;
    return turtle_walk_turns(probe, "LDRU");
}

static const char message[] =
    "Up and down are swapped. Row 0 is at the top of the drawing, so U "
    "lowers the row's number and D raises it.";

const Mistake turtle_up_down_swapped_in_walk = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 20,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = detect_in_walk,
};

const Mistake turtle_up_down_swapped_in_routes = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_routes_problem),
    .rank = 20,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = detect_in_routes,
};

const Mistake turtle_up_down_swapped_in_list = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 20,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = detect_in_list,
};

const Mistake turtle_left_right_swapped = {
    .id = "left-right-swapped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 20,
    .message = "Left and right are swapped. The directions go UP, RIGHT, DOWN, LEFT. R raises "
               "the column's number, and L lowers it.",
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = swaps_left_and_right,
};

const Mistake turtle_row_col_swapped = {
    .id = "row-col-swapped",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 20,
    .message = "Rows and columns are swapped. A Cell is its row and then its column, not x and "
               "then y. U and D change the row, and L and R the column.",
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = swaps_row_and_column,
};
