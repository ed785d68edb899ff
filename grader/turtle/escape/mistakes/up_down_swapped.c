// Up and down are swapped.
#include "turtle/escape/repairs.h"

static EscapeEvidence weigh_flipped(const EscapeSample *sample, const void *detail)
{
    (void)detail;
    if (sample->is_cut)
        return EVIDENCE_NONE;
    if (escape_time_respelled(&sample->maze, &sample->list, SPELLING_FLIPPED) < 0)
        return EVIDENCE_AGAINST;
    return sample->fails ? EVIDENCE_FOR : EVIDENCE_NONE;
}

static bool detect(Probe *probe, Finding *finding)
{
    // On small mazes alone, a long list may work by luck however it is spelled.
    return escape_count_respelled(probe, SPELLING_FLIPPED) >= 0 &&
           escape_proves(probe, (Hypothesis){.weigh = weigh_flipped}, finding);
}

const Mistake escape_up_down_swapped = {
    .id = "up-down-swapped",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 20,
    .message = "Up and down are swapped. Row 0 is at the top of the drawing, so U lowers the "
               "row's number and D raises it.",
    .lesson = "turtle/1-walk",
    .section = "Which way is up",
    .detect = detect,
    .basis = BASIS_PROOF,
};
