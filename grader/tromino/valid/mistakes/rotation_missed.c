// Some rotations of the L are known, and others are not.
#include "tromino/valid/evidence.h"

// Whether no 2 x 2 square holds an L that is missed. A rotation is the place of the cell that
// the L leaves out, in reading order.
static bool has_only_known(const TestFloor *test_floor, const void *context)
{
    const bool *is_missed = context;
    int side = test_floor->task.side;
    for (int cell = 0; cell < side * (side - 1); cell++) {
        if (cell % side == side - 1)
            continue;
        const int64_t *at = &test_floor->floor.cells[cell];
        const int64_t square[] = {at[0], at[1], at[side], at[side + 1]};
        for (int out = 0; out < 4; out++)
            if (is_missed[out] && square[out ^ 1] == square[out ^ 2] &&
                square[out ^ 1] == square[out ^ 3])
                return false;
    }
    return true;
}

static bool detect(Probe *probe, Finding *finding)
{
    static const char *const floors[] = {"1 1 1\n0 1\n1 1\n", "1 1 2\n1 0\n1 1\n",
                                         "1 2 1\n1 1\n0 1\n", "1 2 2\n1 1\n1 0\n"};
    if (probe_named(probe, "row-col-swapped"))
        return false;
    bool is_missed[4];
    int missed = 0;
    const Trial *first = NULL;
    for (int out = 0; out < 4; out++) {
        const Trial *trial = probe_ask(probe, floors[out]);
        if (trial == NULL)
            return false;
        is_missed[out] = trial->judgement.verdict == VERDICT_WA;
        if (is_missed[out] && missed++ == 0)
            first = trial;
    }
    return missed > 0 && missed < 4 &&
           valid_follows(probe, FLOOR_VALID, has_only_known, is_missed) &&
           finding_show(finding, first);
}

const Mistake valid_rotation_missed = {
    .id = "rotation-missed",
    .problems = PROBLEMS(&tromino_valid),
    .rank = 100,
    .message = "Your code knows some rotations of the L and rejects others. There are four, "
               "and their cells may come in any order.",
    .lesson = "tromino/1-by-hand",
    .section = "What makes an L",
    .detect = detect,
};
