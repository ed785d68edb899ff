// The whole list comes out last command first.
#include "turtle/mistakes/repairs.h"

#include <stdio.h>

// Lists that pass say nothing against it: a program may keep the shortest of several searches.
static bool detect(Probe *probe, Finding *finding)
{
    if (probe_named(probe, NULL))
        return false;
    if (turtle_count_respelled(probe, SPELLING_REVERSED) >= ENOUGH_EVIDENCE)
        return true;
    snprintf(finding->message, sizeof finding->message,
             "Your list works when it is read from its end, with each command as its opposite. "
             "It records the steps of a search from the exit, and not those of the turtles.");
    return turtle_count_respelled(probe, SPELLING_FROM_EXIT) >= ENOUGH_EVIDENCE;
}

const Mistake turtle_list_backwards = {
    .id = "list-backwards",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 25,
    .message = "Your whole list is backwards: it works when it is read from its end. A "
               "backward search chooses the last command first, so its choices must be turned "
               "round, exactly once. Those of a forward search must not be.",
    .lesson = "turtle/4-shortest",
    .section = "Grow the list from its end",
    .detect = detect,
};
