// A number in fewer than three cells passes, because the count is never compared with three.
#include "tromino/valid/survey.h"

// Cells that were never found are often left over from another tile, so that only some of the
// short tiles pass. A program that misses other faults too has another mistake.
static bool detect(Probe *probe, Finding *finding)
{
    if (probe_named(probe, "numbers-assumed") ||
        survey_share(probe, SPECIMEN_VALID) != SURVEY_ALL ||
        survey_share(probe, SPECIMEN_APART) != SURVEY_NONE)
        return false;
    SpecimenKind kind =
        survey_accepts(probe, SPECIMEN_SHORT) ? SPECIMEN_SHORT : SPECIMEN_LARGE_SHORT;
    if (!survey_accepts(probe, kind))
        return false;
    survey_show(probe, kind, finding);
    return true;
}

const Mistake early_missing_cells = {
    .id = "missing-cells",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 85,
    .message = "Your code accepts a number that stands in fewer than three cells. Check that "
               "you found exactly three before you look at their shape: a Cell that you never "
               "set holds whatever was there before.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
