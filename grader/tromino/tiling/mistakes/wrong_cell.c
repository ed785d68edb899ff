// Proved by a simulation of the bug; see bugs.c.
#include "tromino/tiling/recursion.h"

static bool detect(Probe *probe, Finding *finding)
{
    static const char *const names[] = {"top-left", "top-right", "bottom-left", "bottom-right"};
    if (!tiling_recursion_proves(probe, finding))
        return false;
    const ModelBug *bug = tiling_recursion_bug(probe);
    for (int quadrant = 0; quadrant < 4 && !(bug->uses & (USE_TESTED | USE_BORDER)); quadrant++)
        if ((bug->branches & ~(0x1111U << quadrant)) == 0)
            finding_say(finding, "%s Start with the %s quadrant's.", finding->mistake->message,
                        names[quadrant]);
    return true;
}

const Mistake tiling_wrong_cell = {
    .id = "wrong-cell",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 140,
    .message = "One branch of the recursion uses the wrong cell, as happens when a line is "
               "pasted and not fully changed. Compare the four, argument by argument.",
    .lesson = "tromino/3-central-tromino",
    .section = "Four smaller problems",
    .detect = detect,
};
