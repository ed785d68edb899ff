// Any three cells pass for a tile.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (!survey_is_thorough(probe) || survey_share(probe, SPECIMEN_APART) != SURVEY_ALL ||
        survey_share(probe, SPECIMEN_STRAIGHT) != SURVEY_ALL)
        return false;
    survey_show(probe, SPECIMEN_APART, finding);
    return true;
}

const Mistake early_shape_unchecked = {
    .id = "shape-unchecked",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 10,
    .message = "Your code counts a tile's three cells, but accepts them wherever they lie. "
               "They must also form an L.",
    .lesson = "tromino/1-by-hand",
    .section = "What makes an L",
    .detect = detect,
};
