// A 0 passes wherever it stands.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    return valid_is_thorough(probe) && (valid_proves(probe, FLOOR_BARE, finding) ||
                                        valid_proves(probe, FLOOR_MOVED, finding));
}

const Mistake valid_zero_unchecked = {
    .id = "zero-unchecked",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 50,
    .message = "Your code accepts a 0 away from the pillar. The pillar's cell must hold 0, "
               "and no other cell may.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
