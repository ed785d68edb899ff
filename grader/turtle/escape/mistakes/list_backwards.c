// A backward search turns too little round, or too much: the list works once it is respelled.
#include "turtle/escape/repairs.h"

// Lists that pass say nothing against it: a program may keep the shortest of several searches.
static bool is_spelled(Probe *probe, Spelling spelling)
{
    return !probe_named(probe, NULL) &&
           escape_count_respelled(probe, spelling) >= ENOUGH_EVIDENCE;
}

static bool is_backwards(Probe *probe, Finding *finding)
{
    if (is_spelled(probe, SPELLING_REVERSED))
        return true;
    finding_say(
        finding,
        "Your list works when it is read from its end, with each command as its opposite. "
        "A backward search must record the commands that the turtles obey, and turn their "
        "order round in the end.");
    return is_spelled(probe, SPELLING_FROM_EXIT);
}

static bool has_opposite_commands(Probe *probe, Finding *finding)
{
    (void)finding;
    return is_spelled(probe, SPELLING_OPPOSITE);
}

// Such a search is a forward one in disguise. Only the tests of the moves tell where it goes wrong.
static bool reverses_bumps(Probe *probe, Finding *finding)
{
    (void)finding;
    return unit_passed(probe, "a_set_moves_forward_as_a_crowd_does") &&
           unit_failed(probe, "a_set_moves_backward_to_the_cells_that_lead_into_it") &&
           is_spelled(probe, SPELLING_FROM_EXIT);
}

const Mistake escape_bump_reversed = {
    .id = "bump-reversed",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 24,
    .message =
        "Your move_backward() is a forward move by the opposite command. That is right for the "
        "turtles that step, but a bump has no opposite: the cells that stay are those with a "
        "wall on the side of the command itself.",
    .lesson = "turtle/4-shortest",
    .section = "Moving a set backward",
    .detect = reverses_bumps,
};

const Mistake escape_list_backwards = {
    .id = "list-backwards",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 25,
    .message = "Your whole list is backwards: it works when it is read from its end. A "
               "backward search chooses the last command first, so its choices must be turned "
               "round, exactly once. Those of a forward search must not be.",
    .lesson = "turtle/4-shortest",
    .section = "Grow the list from its end",
    .detect = is_backwards,
    .basis = BASIS_PROOF,
};

const Mistake escape_opposite_commands = {
    .id = "opposite-commands",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 26,
    .message =
        "Your list works when each command is replaced by its opposite. A backward search "
        "chooses the very commands that the turtles obey, so turn only their order round.",
    .lesson = "turtle/4-shortest",
    .section = "Grow the list from its end",
    .detect = has_opposite_commands,
    .basis = BASIS_PROOF,
};
