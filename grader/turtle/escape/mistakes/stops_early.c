// Every round is sound, but there are too few of them.
#include "turtle/escape/rounds.h"

static EscapeEvidence weigh(const EscapeSample *sample, const void *detail)
{
    (void)detail;
    if (sample->is_cut)
        return EVIDENCE_AGAINST;
    EscapeEvidence evidence = rounds_read_as(sample, (RoundsSlip){0});
    bool tells = sample->fails && sample->list.count > 0;
    return evidence == EVIDENCE_FOR && !tells ? EVIDENCE_NONE : evidence;
}

static bool detect(Probe *probe, Finding *finding)
{
    // A round that loses turtles looks the same from outside, and its own test says more.
    return !unit_failed(probe, "a_round_moves_the_whole_crowd") &&
           !unit_failed(probe, "a_round_obeys_only_its_own_commands") &&
           escape_proves(probe, (Hypothesis){.weigh = weigh}, finding);
}

const Mistake escape_stops_early = {
    .id = "stops-early",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 80,
    .message = "Each of your rounds gets a turtle out, but the list ends while others are "
               "still inside. Play rounds until the crowd's count is 0. The count falls as you "
               "go, so a loop that counts up to it ends too soon.",
    .lesson = "turtle/3-shrink",
    .section = "The repair",
    .detect = detect,
};
