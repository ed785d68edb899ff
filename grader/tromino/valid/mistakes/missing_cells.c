// A number in fewer than three cells passes, because the count is never compared with three.
#include "tromino/valid/evidence.h"

// Cells that were never found are often left over from another tile, so that only some of the
// short tiles pass. A program that misses other faults too has another mistake.
static bool detect(Probe *probe, Finding *finding)
{
    return !probe_named(probe, "numbers-assumed") &&
           valid_share(probe, FLOOR_VALID) == SHARE_ALL &&
           valid_share(probe, FLOOR_APART) == SHARE_NONE &&
           (valid_proves(probe, FLOOR_SHORT, finding) ||
            valid_proves(probe, FLOOR_LARGE_SHORT, finding));
}

const Mistake valid_missing_cells = {
    .id = "missing-cells",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 85,
    .message = "Your code accepts a number that stands in fewer than three cells. Check that "
               "you found exactly three before you look at their shape: a Cell that you never "
               "set holds whatever was there before.",
    .lesson = "tromino/1-by-hand",
    .section = "The rules of a tiling",
    .detect = detect,
};
