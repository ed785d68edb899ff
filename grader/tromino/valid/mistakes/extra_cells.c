// A number in more than three cells passes, because only the first three are looked at.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (!survey_is_thorough(probe) || !survey_accepts(probe, SPECIMEN_SHARED))
        return false;
    survey_show(probe, SPECIMEN_SHARED, finding);
    return true;
}

const Mistake early_extra_cells = {
    .id = "extra-cells",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 40,
    .message = "Your code accepts a number that stands in more than three cells. After the "
               "third cell, keep looking: a fourth makes the tile invalid.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
