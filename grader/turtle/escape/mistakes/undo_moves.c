// Each route is followed by its opposite moves.
#include "turtle/escape/rounds.h"

static bool detect(Probe *probe, Finding *finding)
{
    return rounds_proves(probe, (RoundsSlip){TRACKS_NOTHING, .undoing = SPELLING_FROM_EXIT},
                         finding) ||
           rounds_proves(probe, (RoundsSlip){TRACKS_NOTHING, .undoing = SPELLING_OPPOSITE},
                         finding);
}

const Mistake escape_undo_moves = {
    .id = "undo-moves",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 40,
    .message =
        "You try each cell's route and then undo it with opposite moves. But a turtle that "
        "bumped into a wall did not move, so the opposite move takes it somewhere new.",
    .lesson = "turtle/1-walk",
    .section = "A bump has no opposite",
    .detect = detect,
    .basis = BASIS_IDEA,
};
