// The floor's pillar is used where the patch's occupied cell belongs.
#include "tromino/center/problem.h"
#include "unit/evidence.h"

// The two tests differ only in where the pillar stands.
static bool detect(Probe *probe, Finding *finding)
{
    (void)finding;
    return unit_passed(probe, "a_patch_anywhere_gets_its_tile") &&
           unit_failed(probe, "a_patch_without_the_pillar_gets_its_tile");
}

const Mistake center_pillar_for_occupied = {
    .id = "pillar-for-occupied",
    .problems = PROBLEMS(&tromino_center),
    .rank = 80,
    .message = "Your tile is right only when the patch's occupied cell is the pillar. In most "
               "patches it is part of a tile, so use patch.occupied, and not floor->pillar.",
    .lesson = "tromino/3-central-tromino",
    .section = "Checking your tile",
    .detect = detect,
};
