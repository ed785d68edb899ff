// Proved when the pillar shows a mark of its own, or the same one on every floor.
#include "tromino/tiling/evidence.h"

// A tile that spills onto the pillar leaves its number in a neighboring cell too.
static bool is_apart(const TilingSample *sample)
{
    const int64_t *cells = sample->floor.cells;
    int side = sample->task.side, pillar = tiling_pillar(sample->task);
    for (int cell = 0; cell < side * side; cell++)
        if (cell != pillar && cells[cell] == cells[pillar])
            return false;
    return true;
}

static bool detect(Probe *probe, Finding *finding)
{
    const TilingSample *first = NULL;
    int64_t mark = 0;
    int count = 0;
    bool is_steady = true, are_apart = true;
    for (int i = 0; i < TILING_SMALL_FLOORS; i++) {
        const TilingSample *sample = tiling_sample(probe, tiling_small_floor(i));
        if (!sample->is_read)
            continue;
        int64_t number = sample->floor.cells[tiling_pillar(sample->task)];
        is_steady &= first == NULL || number == mark;
        are_apart &= is_apart(sample);
        first = first != NULL ? first : sample;
        mark = number;
        count++;
    }
    bool are_sound = tiling_proves(probe, SLIP_PILLAR_MARK) != NULL;
    bool is_proved =
        are_sound ? are_apart || (is_steady && (mark < 0 || !probe_named(probe, "ids-reused")))
                  : count > 2 && is_steady && mark < 0 && are_apart;
    if (!is_proved || first == NULL || (probe_named(probe, "uninitialized") && !is_steady))
        return false;
    if (is_steady && mark != TILING_SYMBOL)
        finding_say(
            finding,
            "The pillar is printed as %lld. Mark it as you like while tiling, but print "
            "it as 0.",
            (long long)mark);
    return true;
}

const Mistake tiling_pillar_mark = {
    .id = "pillar-mark",
    .problems = PROBLEMS(&tromino_tiling),
    .rank = 220,
    .message = "The pillar is printed as something other than 0. Mark it as you like while "
               "tiling, but print it as 0.",
    .lesson = "tromino/5-judge",
    .section = "Printing the floor",
    .detect = detect,
    .basis = BASIS_PROOF,
};
