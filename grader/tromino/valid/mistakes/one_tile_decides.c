// Faults of every kind are caught in some places and missed in others: the loop returns at its
// first tile, or keeps only its last tile's result.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (survey_share(probe, SPECIMEN_VALID) != SURVEY_ALL)
        return false;
    static const SpecimenKind kinds[] = {SPECIMEN_SHORT, SPECIMEN_STRAIGHT, SPECIMEN_APART,
                                         SPECIMEN_DIAGONAL, SPECIMEN_SHARED};
    bool catches_some = false;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        SurveyShare share = survey_share(probe, kinds[i]);
        if (share < SURVEY_SOME)
            return false;
        catches_some |= share == SURVEY_SOME;
    }
    if (catches_some)
        survey_show(probe, SPECIMEN_SHORT, finding);
    return catches_some;
}

const Mistake early_one_tile_decides = {
    .id = "one-tile-decides",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 90,
    .message = "Your code finds a broken tile in some places and misses the same fault in "
               "others. One bad tile settles that a floor is invalid, but it is valid only "
               "when the loop has been through all of them.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
