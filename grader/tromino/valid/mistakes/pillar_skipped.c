// The pillar's cell is passed over, whatever it holds.
#include "tromino/valid/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    return !probe_named(probe, "zero-unchecked") && valid_is_thorough(probe) &&
           valid_proves(probe, FLOOR_COVERED, finding);
}

const Mistake valid_pillar_skipped = {
    .id = "pillar-skipped",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 60,
    .message = "Your code skips the pillar's cell. That cell has a rule too: it must hold 0.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
