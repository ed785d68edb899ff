#include "tromino/tiling/evidence.h"

#include "base/text.h"
#include "tromino/tiling/repair.h"

#include <stdlib.h>
#include <string.h>

enum {
    ENOUGH_FLOORS = 3
};

// A sample, and the question that it answers.
typedef struct Entry {
    struct Entry *next;
    BuildKind build;
    unsigned misreading;
    TilingSample sample;
} Entry;

typedef struct {
    Entry *entries;
    unsigned misreading;
} Evidence;

TilingTask tiling_task(int k, int row, int column)
{
    return (TilingTask){k, 1 << k, row - 1, column - 1};
}

TilingTask tiling_trial_task(const Trial *trial)
{
    TilingTask task = tiling_task(1, 1, 1);
    tiling_task_parse(trial->test.input, &task);
    return task;
}

TilingTask tiling_small_floor(int index)
{
    static const int floors[TILING_SMALL_FLOORS][3] = {{2, 2, 3}, {2, 1, 2}, {2, 3, 1},
                                                       {2, 3, 2}, {3, 2, 7}, {3, 5, 4}};
    return tiling_task(floors[index][0], floors[index][1], floors[index][2]);
}

static bool timed_out_at(const Trial *trial, int k)
{
    return trial != NULL && trial_is(trial, VERDICT_TLE) && tiling_trial_task(trial).k == k;
}

// A time-out costs as much as hundreds of runs, so a size that had one gets no new run.
static bool is_worth_running(const Probe *probe, int k, const char *input)
{
    bool is_slow = timed_out_at(probe_smallest(probe), k);
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *test = probe_test(probe, BUILD_PLAIN, i);
        if (test != NULL && strcmp(test->test.input, input) == 0)
            return true;
        is_slow |= timed_out_at(test, k);
    }
    return !is_slow;
}

static const Trial *ask(Probe *probe, BuildKind build, TilingTask task, unsigned misreading)
{
    int first = misreading & MISREAD_SIDE ? task.side : task.k;
    int row = (misreading & MISREAD_UPWARD ? task.side - 1 - task.row : task.row) +
              !(misreading & MISREAD_ROW_ZERO);
    int column = task.column + !(misreading & MISREAD_COLUMN_ZERO);
    bool is_swapped = misreading & MISREAD_SWAPPED;
    char *input =
        format("%d %d %d\n", first, is_swapped ? column : row, is_swapped ? row : column);
    const Trial *trial =
        is_worth_running(probe, first, input) ? probe_run(probe, build, input) : NULL;
    free(input);
    return trial;
}

static const TilingSample *take_sample(Probe *probe, Evidence *evidence, BuildKind build,
                                       TilingTask task, unsigned misreading)
{
    for (const Entry *entry = evidence->entries; entry != NULL; entry = entry->next)
        if (entry->build == build && entry->misreading == misreading &&
            entry->sample.task.k == task.k &&
            tiling_pillar(entry->sample.task) == tiling_pillar(task))
            return &entry->sample;

    Entry *entry = must_alloc(1, sizeof *entry);
    *entry = (Entry){evidence->entries, build, misreading, {.task = task}};
    evidence->entries = entry;
    TilingSample *sample = &entry->sample;
    sample->trial = ask(probe, build, task, misreading);
    sample->floor = tiling_floor_new(task.side);
    sample->is_read =
        sample->trial != NULL && tiling_read_leniently(&sample->floor, sample->trial->output,
                                                       tiling_pillar(task), &sample->slips);
    sample->is_sound = sample->is_read && tiling_is_sound(&sample->floor, task, &sample->slips);
    return sample;
}

// Where a program that misreads the input in this way puts the pillar of `task`.
static TilingTask misplace(TilingTask task, unsigned misreading)
{
    bool is_swapped = misreading & MISREAD_SWAPPED;
    int row = (is_swapped ? task.column : task.row) + !!(misreading & MISREAD_ROW_ZERO);
    int column = (is_swapped ? task.row : task.column) + !!(misreading & MISREAD_COLUMN_ZERO);
    return (TilingTask){task.k, task.side,
                        misreading & MISREAD_UPWARD ? task.side - 1 - row : row, column};
}

static bool stands_alone(const TilingFloor *floor, int cell)
{
    int count = 0;
    for (int other = 0; other < floor->side * floor->side; other++)
        count += floor->cells[other] == floor->cells[cell];
    return count == 1;
}

// Whether the floor shows its pillar where @p task has it.
static bool shows_pillar(const TilingSample *sample, TilingTask task)
{
    const TilingFloor *floor = &sample->floor;
    int pillar = tiling_pillar(task);
    unsigned slips = 0;
    // Where numbers are shared, any cell might be the pillar unless it differs.
    if (tiling_is_sound(floor, task, &slips))
        return !(slips & SLIP_SHARED_NUMBER) || !(slips & SLIP_PILLAR_MARK) ||
               stands_alone(floor, pillar);
    // A mark such as -1 shows it even among tiles that are wrong.
    return floor->cells[pillar] < 0 && stands_alone(floor, pillar);
}

// The misreading under which the most small floors are tilings around a pillar that shows.
static unsigned find_misplacement(Probe *probe, Evidence *evidence, unsigned known)
{
    unsigned best = 0;
    int best_score = 0, plain_score = 0;
    for (unsigned misreading = 0; misreading < MISREAD_SIDE; misreading++) {
        int score = 0;
        for (int i = 0; i < TILING_SMALL_FLOORS; i++) {
            const TilingSample *sample =
                take_sample(probe, evidence, BUILD_PLAIN, tiling_small_floor(i), known);
            score +=
                sample->is_read && shows_pillar(sample, misplace(sample->task, misreading));
        }
        plain_score = misreading == 0 ? score : plain_score;
        if (score > best_score) {
            best_score = score;
            best = misreading;
        }
    }
    return best_score > ENOUGH_FLOORS && plain_score == 0 ? best : 0;
}

static bool takes_side(Probe *probe, Evidence *evidence)
{
    TilingTask small = tiling_small_floor(1),
               large = tiling_small_floor(TILING_SMALL_FLOORS - 1);
    if (take_sample(probe, evidence, BUILD_PLAIN, small, 0)->is_read ||
        !take_sample(probe, evidence, BUILD_PLAIN, small, MISREAD_SIDE)->is_read)
        return false;
    // Given the side, a program that reads k rightly prints a huge floor. Part of it may be read.
    const TilingSample *sample = take_sample(probe, evidence, BUILD_PLAIN, large, MISREAD_SIDE);
    return sample->is_read && strlen(sample->trial->output) < (size_t)1 << 2 * large.side;
}

static void *make_evidence(Probe *probe)
{
    Evidence *evidence = must_alloc(1, sizeof *evidence);
    evidence->misreading = takes_side(probe, evidence) ? MISREAD_SIDE : 0;
    evidence->misreading |= find_misplacement(probe, evidence, evidence->misreading);
    return evidence;
}

static void free_evidence(void *memo)
{
    Evidence *evidence = memo;
    while (evidence->entries != NULL) {
        Entry *entry = evidence->entries;
        evidence->entries = entry->next;
        tiling_floor_free(&entry->sample.floor);
        free(entry);
    }
    free(evidence);
}

unsigned tiling_misreading(Probe *probe)
{
    const Evidence *evidence = probe_memo(probe, make_evidence, free_evidence);
    return evidence->misreading;
}

const TilingSample *tiling_sample_of(Probe *probe, BuildKind build, TilingTask task)
{
    Evidence *evidence = probe_memo(probe, make_evidence, free_evidence);
    return take_sample(probe, evidence, build, task, evidence->misreading);
}

const TilingSample *tiling_sample(Probe *probe, TilingTask task)
{
    return tiling_sample_of(probe, BUILD_PLAIN, task);
}

const TilingSample *tiling_proves(Probe *probe, TilingSlip slip)
{
    const TilingSample *first = tiling_sample(probe, tiling_small_floor(0));
    int count = 0;
    for (int i = 0; i < TILING_SMALL_FLOORS; i++) {
        const TilingSample *sample = tiling_sample(probe, tiling_small_floor(i));
        if (sample->is_read && !(sample->is_sound && (sample->slips & slip)))
            return NULL;
        count += sample->is_read;
    }
    return count >= ENOUGH_FLOORS && first->is_read ? first : NULL;
}

bool tiling_small_floors_are_sound(Probe *probe)
{
    for (int i = 0; i < TILING_SMALL_FLOORS; i++)
        if (!tiling_sample(probe, tiling_small_floor(i))->is_sound)
            return false;
    return true;
}

int tiling_first_failing_k(const Probe *probe)
{
    const Trial *smallest = probe_smallest(probe);
    return smallest != NULL ? tiling_trial_task(smallest).k : 0;
}
