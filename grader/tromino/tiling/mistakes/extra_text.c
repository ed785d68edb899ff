// Proved when a floor is left once the words and stray lines are dropped.
#include "tromino/tiling/evidence.h"

static bool detect(Probe *probe, Finding *finding)
{
    int count = 0;
    bool are_sound = true, is_always = true;
    for (int i = 0; i < TILING_SMALL_FLOORS; i++) {
        const TilingSample *sample = tiling_sample(probe, tiling_small_floor(i));
        if (!sample->is_read)
            continue;
        count += (sample->slips & SLIP_EXTRA_TEXT) != 0;
        is_always &= (sample->slips & SLIP_EXTRA_TEXT) != 0;
        are_sound &= sample->is_sound;
    }
    // Words beside a wrong floor may be the program's own complaint, unless they always come.
    if (count > 0)
        return are_sound || (is_always && count > 2 && probe_named(probe, NULL));
    // A debugging line may wait for a special case.
    if (!trial_is(probe_smallest(probe), VERDICT_PE))
        return false;
    const TilingSample *sample = tiling_sample(probe, tiling_trial_task(probe_smallest(probe)));
    return sample->is_sound && (sample->slips & SLIP_EXTRA_TEXT) &&
           finding_show(finding, sample->trial);
}

const Mistake tiling_extra_text = {
    .id = "extra-text",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 230,
    .message = "The output holds more than the floor, such as a prompt, a heading or a "
               "debugging line. A judge reads every character: print only the numbers, and "
               "send the rest to standard error.",
    .lesson = "tromino/5-judge",
    .section = "Printing the floor",
    .detect = detect,
    .basis = BASIS_PROOF,
};
