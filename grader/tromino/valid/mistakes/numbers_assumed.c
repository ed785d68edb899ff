// The tiles are taken to be numbered 1, 2, 3 and so on.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (!survey_is_thorough(probe))
        return false;
    SurveyShare large = survey_share(probe, SPECIMEN_LARGE);
    if (large == SURVEY_CRASH || large == SURVEY_NONE)
        survey_show(probe, SPECIMEN_LARGE, finding);
    else if (survey_share(probe, SPECIMEN_LARGE_SHORT) == SURVEY_ALL)
        survey_show(probe, SPECIMEN_LARGE_SHORT, finding);
    else
        return false;
    return true;
}

const Mistake early_numbers_assumed = {
    .id = "numbers-assumed",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 80,
    .message = "Your code works when the tiles are numbered 1, 2, 3 and so on, but they may "
               "have any positive numbers. Take the numbers from the floor's cells, and do "
               "not use them as array indices.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
