// A negative number passes for a tile's.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_named(probe, "zero-unchecked") || !survey_is_thorough(probe) ||
        !survey_accepts(probe, SPECIMEN_NEGATIVE))
        return false;
    survey_show(probe, SPECIMEN_NEGATIVE, finding);
    return true;
}

const Mistake early_negative_tile = {
    .id = "negative-tile",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 70,
    .message = "Your code accepts a tile with a negative number. Tile numbers are greater "
               "than 0.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
