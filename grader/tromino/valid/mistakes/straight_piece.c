// Three cells in a line pass for an L.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    return !probe_named(probe, "shape-unchecked") && valid_is_thorough(probe) &&
           valid_proves(probe, FLOOR_STRAIGHT, finding);
}

const Mistake valid_straight_piece = {
    .id = "straight-piece",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 30,
    .message = "Your code takes three cells in a line for an L. Being joined is not enough: "
               "an L has a bend, and fits in a 2 x 2 square.",
    .lesson = "tromino/1-by-hand",
    .section = "What makes an L",
    .detect = detect,
};
