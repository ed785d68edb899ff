// The pillar's cell is passed over, whatever it holds.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_named(probe, "zero-unchecked") || !survey_is_thorough(probe) ||
        !survey_accepts(probe, SPECIMEN_COVERED))
        return false;
    survey_show(probe, SPECIMEN_COVERED, finding);
    return true;
}

const Mistake early_pillar_skipped = {
    .id = "pillar-skipped",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 60,
    .message = "Your code skips the pillar's cell. That cell has a rule too: it must hold 0.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
