#include "tromino/tiling/problem.h"

#include "base/text.h"
#include "tromino/tiling/check.h"
#include "tromino/tiling/draw.h"

#include <stdlib.h>

enum {
    EXHAUSTIVE_K = 2,
    LARGEST_QUICK_K = 5 // Above it, a run takes several times as long as starting a process.
};

char *tiling_task_text(TilingTask task)
{
    return format("%d %d %d\n", task.k, task.row + 1, task.column + 1);
}

static Judgement check(const Case *test, const char *output)
{
    return tiling_check(test->input, output);
}

// The share of sound cells. Most of the way to a tiling is to print a floor at all.
static double closeness(const Case *test, const char *output)
{
    TilingTask task;
    if (tiling_task_parse(test->input, &task).verdict != VERDICT_AC)
        return 0;
    TilingFloor floor = tiling_floor_new(task.side);
    int cells = task.side * task.side, sound = 0;
    TilingFlaw *flaws = tiling_alloc((size_t)cells, sizeof *flaws);
    bool is_floor = tiling_floor_read(&floor, output).verdict == VERDICT_AC;
    if (is_floor)
        tiling_find_fault(&floor, tiling_pillar(task), flaws);
    for (int cell = 0; cell < cells; cell++)
        sound += flaws[cell] == TILING_SOUND;
    free(flaws);
    tiling_floor_free(&floor);
    return is_floor ? 0.1 + 0.9 * sound / cells : 0;
}

Case tiling_vary(const Case *model, Random *random)
{
    TilingTask task;
    if (tiling_task_parse(model->input, &task).verdict != VERDICT_AC)
        return (Case){.input = must_copy(model->input)};
    // On the smallest floor a quadrant is one cell, which would leave the model as it is.
    int half = task.side > 2 ? task.side / 2 : task.side;
    task.row = task.row / half * half + random_below(random, half);
    task.column = task.column / half * half + random_below(random, half);
    return (Case){.input = tiling_task_text(task)};
}

static void offer(List *smaller, TilingTask failing, int k, int row, int column)
{
    TilingTask task = {k, 1 << k, row, column};
    char *input = tiling_task_text(task);
    bool is_smaller = k < failing.k || tiling_pillar(task) < tiling_pillar(failing);
    if (is_smaller)
        list_add_once(smaller, input);
    free(input);
}

// A fault of the recursion depends on the chain of quadrants down to the pillar. So the likely
// pillars on a smaller floor keep the start of the failing chain, or its end.
static void offer_likely(List *smaller, TilingTask failing, int k)
{
    int last = (1 << k) - 1, dropped = failing.k - k;
    offer(smaller, failing, k, 0, 0);
    if (k <= LARGEST_QUICK_K) {
        offer(smaller, failing, k, 0, last);
        offer(smaller, failing, k, last, 0);
    }
    offer(smaller, failing, k, failing.row >> dropped, failing.column >> dropped);
    offer(smaller, failing, k, failing.row & last, failing.column & last);
    if (k <= LARGEST_QUICK_K)
        offer(smaller, failing, k, last, last);
}

void tiling_propose(const char *input, List *smaller)
{
    TilingTask failing;
    if (tiling_task_parse(input, &failing).verdict != VERDICT_AC)
        return;
    for (int k = 1; k <= failing.k; k++) {
        if (k > EXHAUSTIVE_K) {
            offer_likely(smaller, failing, k);
            continue;
        }
        for (int cell = 0; cell < 1 << 2 * k; cell++)
            offer(smaller, failing, k, cell >> k, cell % (1 << k));
    }
}

const Problem tromino_tiling = {
    .name = "tromino-tiling",
    .check = check,
    .closeness = closeness,
    .vary = tiling_vary,
    .propose = tiling_propose,
    .draw = tiling_draw,
};
