#include "tromino/center/evidence.h"

// Each quadrant has pillars on its borders with the others, and pillars clear of them.
static const char *const inputs[] = {
    "2 1 1\n", "2 1 4\n", "2 4 1\n", "2 4 4\n", "2 2 2\n",  "2 2 3\n", "2 3 2\n", "2 3 3\n",
    "3 2 3\n", "3 3 6\n", "3 7 1\n", "3 6 8\n", "3 4 1\n",  "3 2 4\n", "3 4 7\n", "3 1 5\n",
    "3 5 2\n", "3 8 4\n", "3 5 8\n", "3 7 5\n", "4 3 12\n", "4 14 6\n"};

int center_left_out(const CenterAnswer *answer)
{
    int left_out = -1, covered = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadrantLine part = quadrant_part(&answer->whole, quadrant);
        if (center_covers(answer, part.cell))
            covered++;
        else
            left_out = quadrant;
    }
    return covered == 3 && answer->cell_count == 3 ? left_out : -1;
}

bool center_squares_are_right(const CenterAnswer *answer)
{
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadrantLine due = quadrant_part(&answer->whole, quadrant);
        const QuadrantLine *said = &answer->parts[quadrant];
        if (!quadrant_same_cell(said->corner, due.corner) || said->side != due.side)
            return false;
    }
    return true;
}

bool center_is_right(const CenterAnswer *answer, CenterHalf half)
{
    const QuadrantLine *whole = &answer->whole;
    if (half == CENTER_TILE)
        return center_left_out(answer) == quadrant_holding(whole, whole->cell);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadrantLine due = center_part_due(whole, quadrant);
        if (!quadrant_same_cell(answer->parts[quadrant].cell, due.cell))
            return false;
    }
    return center_squares_are_right(answer);
}

bool center_pillar_is_on_border(const CenterAnswer *answer)
{
    long long half = answer->whole.side / 2;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (answer->whole.cell[axis] == half || answer->whole.cell[axis] == half - 1)
            return true;
    return false;
}

static const Trial *ask(Probe *probe, size_t index, CenterAnswer *answer)
{
    const Trial *trial = probe_ask(probe, inputs[index]);
    bool has_form = trial != NULL &&
                    center_read(inputs[index], trial->output, answer).verdict == VERDICT_AC;
    return has_form ? trial : NULL;
}

bool center_is_mostly_right(Probe *probe, CenterHalf half)
{
    size_t right = 0;
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        CenterAnswer answer;
        right += ask(probe, i, &answer) != NULL && center_is_right(&answer, half);
    }
    return 2 * right > COUNT_OF(inputs);
}

bool center_proves(Probe *probe, CenterHalf half, CenterRule *rule, Finding *finding)
{
    const Trial *first = NULL;
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        CenterAnswer answer;
        const Trial *trial = ask(probe, i, &answer);
        if (trial == NULL || !rule(&answer))
            return false;
        if (first == NULL && !center_is_right(&answer, half))
            first = trial;
    }
    return first != NULL && finding_show(finding, first);
}
