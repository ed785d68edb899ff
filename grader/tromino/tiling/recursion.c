// Runs every bug in every style against the program's floors, and keeps the best fit.
#include "tromino/tiling/recursion.h"

#include "tromino/tiling/match.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FLOORS = 32,
    ENOUGH_WRONG_FLOORS = 2,
    FINALISTS = 12,
    ROUND_OF_LOCAL_BUGS = 2,
    CALL_BUDGET = 300000 // Simulated calls, in all.
};

// One floor that a model has to reproduce.
typedef struct {
    const TilingSample *sample;
    ModelTarget *target; // Unless it crashed.
    bool has_crashed;
} Exhibit;

typedef struct {
    Exhibit exhibits[MAX_FLOORS];
    ModelTarget targets[MAX_FLOORS];
    int count;
    int required; // A model that fails before this many explains nothing.
} Evidence;

// How well a model does: it fits the first `floors` exhibits.
typedef struct {
    const ModelBug *bug;
    int floors;
    int hidden;
} Fit;

static bool is_wrong(const TilingSample *sample)
{
    return !sample->is_sound || (sample->slips & SLIP_TILE_ZERO);
}

static void add_floor(Evidence *evidence, Probe *probe, TilingTask task)
{
    const TilingSample *sample = tiling_sample(probe, task);
    bool has_crashed = !sample->is_read && sample->trial != NULL &&
                       sample->trial->judgement.verdict == VERDICT_RE;
    for (int i = 0; i < evidence->count; i++)
        if (evidence->exhibits[i].sample == sample)
            return;
    if ((sample->is_read || has_crashed) && evidence->count < MAX_FLOORS)
        evidence->exhibits[evidence->count++] = (Exhibit){sample, .has_crashed = has_crashed};
}

static int count_wrong(const Evidence *evidence, int count)
{
    int wrong = 0;
    for (int i = 0; i < count; i++)
        wrong += !evidence->exhibits[i].has_crashed && is_wrong(evidence->exhibits[i].sample);
    return wrong;
}

// Small floors first, since they are cheap; and of one size, those that rule out the most.
static int weight(const Exhibit *exhibit)
{
    int k = exhibit->sample->task.k;
    return (k == 1 ? 2 : k) * 8 + (k == 1) * 4 +
           (exhibit->has_crashed ? 2 : !is_wrong(exhibit->sample));
}

static void move_forward(Evidence *evidence, int from, int to)
{
    Exhibit moved = evidence->exhibits[from];
    memmove(&evidence->exhibits[to + 1], &evidence->exhibits[to],
            (size_t)(from - to) * sizeof moved);
    evidence->exhibits[to] = moved;
}

// The number that stands on the pillar of every floor, or 0.
static int64_t steady_mark(const Evidence *evidence)
{
    int64_t mark = -1;
    for (int i = 0; i < evidence->count; i++) {
        const TilingSample *sample = evidence->exhibits[i].sample;
        int64_t number =
            sample->is_read ? sample->floor.cells[tiling_pillar(sample->task)] : mark;
        if (mark >= 0 && number != mark)
            return 0;
        mark = number;
    }
    return mark;
}

static void arrange(Evidence *evidence)
{
    Exhibit *exhibits = evidence->exhibits;
    for (int i = 1; i < evidence->count; i++) {
        int place = i;
        while (place > 0 && weight(&exhibits[i]) < weight(&exhibits[place - 1]))
            place--;
        move_forward(evidence, i, place);
    }
    int64_t mark = steady_mark(evidence);
    for (int i = 0; i < evidence->count; i++)
        if (!exhibits[i].has_crashed) {
            exhibits[i].target = &evidence->targets[i];
            model_target(exhibits[i].target, &exhibits[i].sample->floor,
                         exhibits[i].sample->task, mark);
        }
    // Every floor up to the size at which enough wrong ones have shown.
    int last_k = 0;
    while (evidence->required < evidence->count) {
        int k = exhibits[evidence->required].sample->task.k;
        if (k > last_k && count_wrong(evidence, evidence->required) >= ENOUGH_WRONG_FLOORS)
            break;
        last_k = k > last_k ? k : last_k;
        evidence->required++;
    }
    // Most models are right on most floors, so wrong floors must come early to stop them.
    for (int i = 0, wrong = 0; i < evidence->count && wrong < ENOUGH_WRONG_FLOORS; i++)
        if (!exhibits[i].has_crashed && is_wrong(exhibits[i].sample))
            move_forward(evidence, i, wrong++);
}

static void gather(Evidence *evidence, Probe *probe)
{
    static const int larger[][3] = {{3, 2, 7}, {3, 5, 4}, {3, 7, 6}, {3, 1, 1},
                                    {3, 4, 5}, {3, 8, 3}, {4, 9, 8}, {4, 6, 15}};
    // Steps of 7 visit all sixteen cells, and the four quadrants early.
    for (int i = 0; i < 16; i++)
        add_floor(evidence, probe, tiling_task(2, i * 7 % 16 / 4 + 1, i * 7 % 4 + 1));
    for (int i = 0; i < 4; i++)
        add_floor(evidence, probe, tiling_task(1, i / 2 + 1, i % 2 + 1));
    for (size_t i = 0; i < COUNT_OF(larger); i++)
        add_floor(evidence, probe, tiling_task(larger[i][0], larger[i][1], larger[i][2]));
    int k = tiling_first_failing_k(probe);
    if (k > 2 && k <= MODEL_MAX_K) {
        add_floor(evidence, probe, tiling_trial_task(probe_smallest(probe)));
        add_floor(evidence, probe, tiling_task(k, (1 << k) - 2, (1 << k) - 1));
    }
    arrange(evidence);
}

static Fit fit_of(const ModelBug *bug, ModelStyle *style, const Evidence *evidence)
{
    Fit fit = {bug, 0, 0};
    for (; fit.floors < evidence->count; fit.floors++) {
        const Exhibit *exhibit = &evidence->exhibits[fit.floors];

        if (exhibit->has_crashed) {
            ModelRun run;
            model_run(bug, style, exhibit->sample->task, NULL, &run);
            if (!run.has_strayed)
                break;
            continue;
        }
        int hidden = model_match(bug, style, exhibit->target);
        if (hidden < 0)
            break;
        fit.hidden += hidden;
    }
    return fit;
}

static bool is_same_id(const char *one, const char *other)
{
    return one == other || (one != NULL && other != NULL && strcmp(one, other) == 0);
}

// Tries the styles of one bug, and keeps its best fit.
static void improve(Fit *best, const Evidence *evidence, int oddities, long *budget)
{
    ModelStyle style = {0};
    // These bugs are few, and show every detail of the scan and of the order of calls.
    oddities += best->bug->uses & USE_ANY_SCAN ? 1 : 0;
    do {
        Fit fit = fit_of(best->bug, &style, evidence);
        if (fit.floors > best->floors)
            *best = fit;
    } while (best->floors < evidence->count && style.calls < *budget &&
             model_next_style(&style, oddities));
    *budget -= style.calls;
}

// Better fits first. Of equal ones, that which paints over the least, and then the likeliest.
static int compare_fits(const void *left, const void *right)
{
    const Fit *a = left, *b = right;
    if (a->floors != b->floors)
        return b->floors - a->floors;
    if (a->hidden != b->hidden)
        return a->hidden - b->hidden;
    return (a->bug > b->bug) - (a->bug < b->bug);
}

// The search widens until some model fits every floor, or the budget is spent.
static void compete(Fit *fits, size_t count, const Evidence *evidence)
{
    static const struct {
        int oddities;
        bool pervasive, local; // The bugs to try besides the leaders: in all branches, or some.
    } rounds[] = {{0, true, false},  {1, false, false},        {0, false, true},
                  {2, false, false}, {1, true, false},         {2, true, false},
                  {1, false, true},  {ASK_COUNT, false, false}};
    long budget = CALL_BUDGET;
    for (size_t round = 0; round < COUNT_OF(rounds); round++) {
        // A fit that paints over cells is loose, so every bug gets its turn to do better.
        if (fits[0].floors == evidence->count &&
            (fits[0].hidden == 0 || round > ROUND_OF_LOCAL_BUGS))
            break;

        for (size_t i = 0; i < count && budget > 0; i++) {
            bool is_due =
                fits[i].bug->branches == 0xFFFF ? rounds[round].pervasive : rounds[round].local;
            if (is_due || (i < FINALISTS && fits[i].floors > 0))
                improve(&fits[i], evidence, rounds[round].oddities, &budget);
        }
        qsort(fits, count, sizeof *fits, compare_fits);
    }
}

// A model that fits only the smaller floors must have no rival that fits as many.
static const ModelBug *best_bug(const ModelBug *bugs, size_t count, const Evidence *evidence)
{
    Fit *fits = must_alloc(count, sizeof *fits);
    for (size_t i = 0; i < count; i++)
        fits[i].bug = &bugs[i];
    compete(fits, count, evidence);
    Fit best = fits[0];
    bool is_settled = best.floors >= evidence->required;
    for (size_t i = 1; i < count && fits[i].floors == best.floors; i++)
        is_settled &=
            best.floors == evidence->count || is_same_id(fits[i].bug->id, best.bug->id);
    free(fits);
    return is_settled ? best.bug : NULL;
}

// No model prints a number in more than four cells, or more numbers than there are tiles.
static bool may_be_simulated(const Evidence *evidence)
{
    for (int i = 0; i < evidence->required; i++) {
        const ModelTarget *target = evidence->exhibits[i].target;
        for (int group = 1; target != NULL && group <= target->group_count; group++)
            if (target->sizes[group] > 4 || 3 * group > target->task.side * target->task.side)
                return false;
    }
    return true;
}

static void *find_bug(Probe *probe)
{
    ModelBug *found = must_alloc(1, sizeof *found);
    Evidence *evidence = must_alloc(1, sizeof *evidence);
    gather(evidence, probe);
    if (count_wrong(evidence, evidence->count) >= ENOUGH_WRONG_FLOORS &&
        may_be_simulated(evidence)) {
        size_t count;
        ModelBug *bugs = model_all_bugs(&count);
        const ModelBug *best = best_bug(bugs, count, evidence);
        if (best != NULL)
            *found = *best;
        free(bugs);
    }
    free(evidence);
    return found;
}

const ModelBug *tiling_recursion_bug(Probe *probe)
{
    // A mistake that is proved on the floors themselves leaves nothing to simulate.
    int k = tiling_first_failing_k(probe);
    if (k == 0 || probe_named(probe, "greedy") || probe_named(probe, "input-unread") ||
        probe_named(probe, "uninitialized") || tiling_proves(probe, SLIP_TILE_ZERO) != NULL)
        return NULL;
    bool are_right = k > MODEL_MAX_K ||
                     !is_wrong(tiling_sample(probe, tiling_trial_task(probe_smallest(probe))));
    for (int i = 0; i < TILING_SMALL_FLOORS; i++)
        are_right &= !is_wrong(tiling_sample(probe, tiling_small_floor(i)));
    if (are_right)
        return NULL;
    const ModelBug *bug = probe_memo(probe, find_bug, free);
    return bug->id != NULL ? bug : NULL;
}

bool tiling_recursion_proves(Probe *probe, Finding *finding)
{
    const ModelBug *bug = tiling_recursion_bug(probe);
    if (bug == NULL || strcmp(bug->id, finding->mistake->id) != 0)
        return false;
    if (bug->detail != NULL)
        finding_say(finding, "%s %s", finding->mistake->message, bug->detail);
    return true;
}
