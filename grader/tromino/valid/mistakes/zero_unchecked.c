// A 0 passes wherever it stands.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (!survey_is_thorough(probe))
        return false;
    SpecimenKind kind = survey_accepts(probe, SPECIMEN_BARE) ? SPECIMEN_BARE : SPECIMEN_MOVED;
    if (!survey_accepts(probe, kind))
        return false;
    survey_show(probe, kind, finding);
    return true;
}

const Mistake early_zero_unchecked = {
    .id = "zero-unchecked",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 50,
    .message = "Your code accepts a 0 away from the pillar. The pillar's cell must hold 0, "
               "and no other cell may.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
