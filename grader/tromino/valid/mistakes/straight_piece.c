// Three cells in a line pass for an L.
#include "tromino/valid/survey.h"

static bool detect(Probe *probe, Finding *finding)
{
    if (probe_named(probe, "shape-unchecked") || !survey_is_thorough(probe) ||
        !survey_accepts(probe, SPECIMEN_STRAIGHT))
        return false;
    survey_show(probe, SPECIMEN_STRAIGHT, finding);
    return true;
}

const Mistake early_straight_piece = {
    .id = "straight-piece",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 30,
    .message = "Your code takes three cells in a line for an L. Being joined is not enough: "
               "an L has a bend, and fits in a 2 x 2 square.",
    .lesson = "tromino/1-by-hand",
    .section = "What makes an L",
    .detect = detect,
};
