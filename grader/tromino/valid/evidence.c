#include "tromino/valid/evidence.h"

#include "unit/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALL_FLOORS = 12,
    BATCH = 20
};

// A batch, and what the program said of it.
typedef struct {
    TestFloor floors[BATCH];
    bool accepts[BATCH];
    ValidShare share;
} Sample;

static ValidShare read_answers(const Trial *trial, bool *accepts)
{
    if (!trial_answered(trial))
        return trial_is(trial, VERDICT_RE) ? SHARE_CRASH : SHARE_UNKNOWN;
    const char *rest = trial->output;
    int count = 0;
    for (int i = 0; i < BATCH; i++) {
        OutputWord word = output_next_word(&rest);
        accepts[i] = strcmp(word.text, "valid") == 0;
        if (!accepts[i] && strcmp(word.text, "invalid") != 0)
            return SHARE_UNKNOWN;
        count += accepts[i];
    }
    return count == 0 ? SHARE_NONE : count == BATCH ? SHARE_ALL : SHARE_SOME;
}

static Sample ask(Probe *probe, TestFloorKind kind)
{
    Sample sample = {0};
    Random random = {kind};
    Text input = {0};
    for (int i = 0; i < BATCH; i++) {
        sample.floors[i] = test_floor_make(kind, i < SMALL_FLOORS ? 2 : 3, &random);
        test_floor_write(&sample.floors[i], &input);
    }
    sample.share = read_answers(probe_ask(probe, input.data), sample.accepts);
    free(input.data);
    return sample;
}

static void sample_free(Sample *sample)
{
    for (int i = 0; i < BATCH; i++)
        tiling_floor_free(&sample->floors[i].floor);
}

ValidShare valid_share(Probe *probe, TestFloorKind kind)
{
    Sample sample = ask(probe, kind);
    sample_free(&sample);
    return sample.share;
}

bool valid_is_thorough(Probe *probe)
{
    return valid_share(probe, FLOOR_VALID) == SHARE_ALL &&
           valid_share(probe, FLOOR_SHORT) == SHARE_NONE;
}

bool valid_follows(Probe *probe, TestFloorKind kind,
                   bool (*rule)(const TestFloor *test_floor, const void *context),
                   const void *context)
{
    Sample sample = ask(probe, kind);
    bool follows = sample.share >= SHARE_NONE;
    for (int i = 0; i < BATCH && follows; i++)
        follows = sample.accepts[i] == rule(&sample.floors[i], context);
    sample_free(&sample);
    return follows;
}

bool valid_show(Probe *probe, TestFloorKind kind, Finding *finding)
{
    Sample sample = ask(probe, kind);
    bool is_valid = kind < FLOOR_STRAIGHT;
    int first = 0;
    while (first < BATCH && sample.accepts[first] == is_valid)
        first++;
    if (first < BATCH) {
        Text input = {0};
        test_floor_write(&sample.floors[first], &input);
        finding_show(finding, probe_ask(probe, input.data));
        free(input.data);
    }
    sample_free(&sample);
    return true;
}

// A loop that starts late or ends early misses any fault that lies along an edge.
static bool has_inner_flaw(const TestFloor *test_floor)
{
    int side = test_floor->task.side;
    TilingFlaw *flaws = must_alloc((size_t)side * side, sizeof *flaws);
    tiling_find_fault(&test_floor->floor, tiling_pillar(test_floor->task), flaws);
    bool has = false;
    for (int row = 1; row < side - 1; row++)
        for (int column = 1; column < side - 1; column++)
            has |= flaws[row * side + column] != TILING_SOUND;
    free(flaws);
    return has;
}

bool valid_proves(Probe *probe, TestFloorKind kind, Finding *finding)
{
    // A piece may pass in some of its shapes only. A rule that is left out lets all floors pass.
    bool has_shapes = kind >= FLOOR_STRAIGHT && kind <= FLOOR_LARGE_SHORT;
    Sample sample = ask(probe, kind);
    bool proves = sample.share == SHARE_ALL;
    for (int i = 0; i < BATCH && has_shapes && sample.share == SHARE_SOME; i++)
        proves |= sample.accepts[i] && has_inner_flaw(&sample.floors[i]);
    sample_free(&sample);
    return proves && valid_show(probe, kind, finding);
}
