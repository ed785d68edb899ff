// Cells that are not joined side to side pass for an L.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_named(probe, "shape-unchecked") || !survey_is_thorough(probe))
        return false;
    SpecimenKind kind =
        survey_accepts(probe, SPECIMEN_APART) ? SPECIMEN_APART : SPECIMEN_DIAGONAL;
    if (!survey_accepts(probe, kind))
        return false;
    survey_show(probe, kind, finding);
    return true;
}

const Mistake early_loose_cells = {
    .id = "loose-cells",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 20,
    .message = "Your code accepts three cells that are not joined side to side. All three "
               "must lie in one 2 x 2 square, so look at every pair of them, in both "
               "directions.",
    .lesson = "tromino/1-by-hand",
    .section = "What makes an L",
    .detect = detect,
};
