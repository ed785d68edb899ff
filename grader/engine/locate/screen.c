// Trials run side by side, but what is tried next depends only on their counts of steps, and so
// never on the cores or their load.
#include "engine/locate/screen.h"

#include "base/parallel.h"

#include <stdlib.h>

enum {
    BATCH = 48,
    WAVE = 8 * BATCH,
    // How many failing samples an edit gets to show some promise on.
    CHANCES = 3,
    // How many edits stay in the race: in all, and on one line.
    MOST_CURES = 400,
    MOST_CURES_ON_A_LINE = 25,
    MOST_OTHERS = 36,
    MOST_OTHERS_ON_A_LINE = 2,
    // A sample that costs more than this is only for cures.
    CHEAP_WORK = 8 * FORK_WORK,
    BUILD_WORK = 30000000,
    OVERDUE_MS = 15000
};

static const double least_gain = 0.004;

// One edit in the race.
typedef struct {
    Effect effect;
    uint64_t tried;   // The samples that it has run on.
    uint64_t settled; // Those of them whose outcome is in its effect.
    bool has_failed;  // Whether some sample is known to fail with it.
    bool is_hopeful;  // Whether it has done some good, and awaits the other samples.
    bool has_raced;
    bool was_stuck;
} Runner;

typedef struct {
    Inquiry *inquiry;
    const Rig *rig;
    const Code *code;
    Edits edits;
    Runner *runners;
    double wrongness; // What a cure gains.
    // The wave of trials that is under way.
    const Sample *sample;
    EditOrder order;
    Setting settings[WAVE];
    Attempt attempts[WAVE];
    long times[WAVE];
    int count, batch;
} Race;

bool inquiry_is_overdue(const Inquiry *inquiry)
{
    return inquiry->time_ms > OVERDUE_MS;
}

static bool reaches(const Sample *sample, const Edit *edit)
{
    return edit->site == NONE || sample_reaches(sample, edit->site) ||
           sample_reaches(sample, edit->dropped);
}

static double wrongness_of(const Inquiry *inquiry)
{
    double sum = 0;
    for (const Sample *sample = inquiry->samples;
         sample < inquiry->samples + inquiry->sample_count; sample++)
        sum += 1 - sample_score(sample, sample->base);
    return sum;
}

// A failing run is no measure of the steps that a right one takes. So for an edit that has
// mended other tests, running out of them decides nothing.
static void settle(Runner *runner, const Sample *sample, Attempt attempt, double wrongness)
{
    bool is_open = attempt.report.ending == EDIT_LONG ||
                   (attempt.report.ending == EDIT_STUCK && !sample->base.passed &&
                    runner->effect.mended > (sample->base.report.ending == EDIT_ENDED));
    double gain = sample_score(sample, attempt) - sample_score(sample, sample->base);
    runner->effect.gain += is_open && gain < 0 ? 0 : gain / wrongness;
    runner->effect.mended += attempt.passed && !sample->base.passed && !sample->is_extra;
    runner->effect.broken += !attempt.passed && sample->base.passed && !is_open;
    runner->has_failed |= !attempt.passed && !is_open;
}

static void run_batch(void *context, size_t index)
{
    Race *race = context;
    int first = (int)index * race->batch, left = race->count - first;
    race->times[index] =
        sample_try(race->inquiry, race->rig, race->sample, race->order, race->settings + first,
                   left < race->batch ? left : race->batch, race->attempts + first);
}

static void record(Race *race, Runner *runner, Attempt attempt, bool is_generous)
{
    const Sample *sample = race->sample;
    uint64_t bit = UINT64_C(1) << (sample - race->inquiry->samples);
    bool is_cut = attempt.report.ending == EDIT_STUCK || attempt.report.ending == EDIT_LONG;
    runner->tried |= bit;
    runner->was_stuck = attempt.report.ending == EDIT_STUCK;
    runner->is_hopeful |=
        !runner->has_raced &&
        sample_score(sample, attempt) > sample_score(sample, sample->base) + least_gain;
    if (is_cut && !is_generous)
        return;
    runner->settled |= bit;
    settle(runner, sample, attempt, race->wrongness);
}

// Tries the @p chosen edits in order, until the work reaches @p deadline.
static void run_on(Race *race, const Sample *sample, const int *chosen, int count,
                   bool is_generous, long deadline)
{
    Inquiry *inquiry = race->inquiry;
    race->sample = sample;
    race->order = sample_order(sample, is_generous);
    long each = attempt_work(inquiry, (Attempt){.report.steps = race->order.patience / 2});
    for (int done = 0; done < count && !inquiry_is_overdue(inquiry); done += race->count) {
        long affordable = (deadline - inquiry->work) / each;
        race->count = count - done < WAVE ? count - done : WAVE;
        race->count = affordable < race->count ? (int)affordable : race->count;
        if (race->count <= 0)
            break;
        race->batch = race->count > 2 * BATCH ? BATCH
                      : race->count > 8       ? (race->count + 1) / 2
                                              : 8;
        for (int i = 0; i < race->count; i++) {
            const Edit *edit = &race->edits.items[chosen[done + i]];
            race->settings[i] = (Setting){edit->site, chosen[done + i] + 1, edit->dropped};
        }
        int batches = (race->count + race->batch - 1) / race->batch;
        parallel_for((size_t)batches, inquiry->patient->toolchain->workers, run_batch, race);
        for (int i = 0; i < race->count; i++) {
            inquiry->time_ms += i < batches ? race->times[i] : 0;
            inquiry->work += attempt_work(inquiry, race->attempts[i]);
            record(race, &race->runners[chosen[done + i]], race->attempts[i], is_generous);
        }
    }
}

// The failing sample that an edit gets next. After the cheapest, those from the middle differ most.
static int next_chance(const Race *race, int index, int chance)
{
    int open[MOST_SAMPLES], count = 0;
    for (int i = 0; i < race->inquiry->sample_count; i++) {
        const Sample *sample = &race->inquiry->samples[i];
        if (!sample->base.passed && reaches(sample, &race->edits.items[index]) &&
            !(race->runners[index].tried >> i & 1) &&
            (count == 0 || sample_order(sample, false).patience < CHEAP_WORK))
            open[count++] = i;
    }
    return count == 0 ? NONE : open[chance == 1 ? count / 2 : 0];
}

// With @p chance at CHANCES, those that ran out of steps get more.
static void give_chance(Race *race, int chance, long deadline)
{
    int *samples = must_alloc((size_t)race->edits.count, 2 * sizeof(int));
    int *chosen = samples + race->edits.count;
    for (int i = 0; i < race->edits.count; i++) {
        Runner *runner = &race->runners[i];
        if (chance == CHANCES)
            runner->tried = runner->settled;
        bool is_out = race->edits.items[i].is_broken || runner->has_raced ||
                      (chance > 0 && runner->was_stuck != (chance == CHANCES));
        samples[i] = is_out ? NONE : next_chance(race, i, chance);
    }
    for (int sample = 0; sample < race->inquiry->sample_count; sample++) {
        int count = 0;
        for (int i = 0; i < race->edits.count; i++)
            if (samples[i] == sample)
                chosen[count++] = i;
        run_on(race, &race->inquiry->samples[sample], chosen, count, chance == CHANCES,
               deadline);
    }
    free(samples);
}

static double standing(const Race *race, int index)
{
    const Runner *runner = &race->runners[index];
    double prior = race->edits.items[index].prior;
    return runner->has_failed ? runner->effect.gain * (0.3 + prior) : 2 + prior;
}

// Keeps the best of the field, in order. Returns how many they are.
static int thin_out(const Race *race, int *field, int count)
{
    for (int i = 1; i < count; i++) {
        int index = field[i], at = i;
        for (; at > 0 && standing(race, field[at - 1]) < standing(race, index); at--)
            field[at] = field[at - 1];
        field[at] = index;
    }
    int kept = 0, totals[2] = {0};
    for (int i = 0; i < count; i++) {
        bool has_failed = race->runners[field[i]].has_failed;
        const Token *token = &race->code->tokens[race->edits.items[field[i]].token];
        int alike = 0;
        for (int k = 0; k < kept; k++) {
            const Token *other = &race->code->tokens[race->edits.items[field[k]].token];
            alike += race->runners[field[k]].has_failed == has_failed &&
                     other->line == token->line && other->file == token->file;
        }
        if (standing(race, field[i]) > 0 &&
            alike < (has_failed ? MOST_OTHERS_ON_A_LINE : MOST_CURES_ON_A_LINE) &&
            totals[has_failed]++ < (has_failed ? MOST_OTHERS : MOST_CURES))
            field[kept++] = field[i];
    }
    return kept;
}

// Takes the hopeful edits through all samples. Returns whether any is a cure.
static bool run_finals(Race *race, long deadline, Effect *effects)
{
    Inquiry *inquiry = race->inquiry;
    int *field = must_alloc((size_t)race->edits.count, 2 * sizeof(int)), count = 0;
    int *chosen = field + race->edits.count;
    for (int i = 0; i < race->edits.count; i++) {
        if (race->runners[i].is_hopeful && !race->runners[i].has_raced) {
            race->runners[i].has_raced = true;
            field[count++] = i;
        }
    }
    // Cheap passing samples come first, since they soonest expose an edit that is only lucky.
    for (int step = 0; step < 3 * inquiry->sample_count; step++) {
        int index = step % inquiry->sample_count, wanted = 0;
        const Sample *sample = &inquiry->samples[index];
        bool is_cheap = sample_order(sample, false).patience < CHEAP_WORK;
        if (step / inquiry->sample_count != (!is_cheap ? 2 : !sample->base.passed))
            continue;
        count = thin_out(race, field, count);
        for (int i = 0; i < count; i++) {
            const Runner *runner = &race->runners[field[i]];
            if (reaches(sample, &race->edits.items[field[i]]) &&
                !(runner->settled >> index & 1) &&
                (is_cheap || (!runner->has_failed && wanted < MOST_OTHERS)))
                chosen[wanted++] = field[i];
        }
        run_on(race, sample, chosen, wanted, true,
               is_cheap ? deadline : inquiry->work + (deadline - inquiry->work) / 4);
    }
    bool has_cure = false;
    for (int i = 0; i < count; i++) {
        const Runner *runner = &race->runners[field[i]];
        effects[field[i]] = runner->effect;
        has_cure |= effects[field[i]].is_cure = !runner->has_failed && runner->effect.gain > 0;
    }
    free(field);
    return has_cure;
}

void screen_edits(Inquiry *inquiry, const Rig *rig, const Code *code, Edits edits,
                  long allowance, Effect *effects)
{
    Race *race = must_alloc(1, sizeof *race);
    *race = (Race){inquiry,
                   rig,
                   code,
                   edits,
                   must_alloc((size_t)edits.count, sizeof(Runner)),
                   .wrongness = wrongness_of(inquiry)};
    for (int i = 0; i < edits.count; i++)
        for (int k = 0; k < inquiry->sample_count; k++)
            race->runners[i].has_failed |= !inquiry->samples[k].base.passed &&
                                           !reaches(&inquiry->samples[k], &edits.items[i]);
    long deadline = inquiry->work + allowance;
    give_chance(race, 0, inquiry->work + allowance * 3 / 5);
    if (!run_finals(race, deadline + allowance / 2, effects)) {
        for (int chance = 1; chance <= CHANCES; chance++)
            give_chance(race, chance, inquiry->work + (deadline - inquiry->work) / 2);
        run_finals(race, inquiry->work + allowance / 2, effects);
    }
    free(race->runners);
    free(race);
}

typedef struct {
    const Inquiry *inquiry;
    const Code *code;
    Edits edits;
    Effect *effects;
    long *works, *times;
} Builds;

static void try_build(void *context, size_t index)
{
    const Builds *job = context;
    const Inquiry *inquiry = job->inquiry;
    Rig *rig = rig_build_edited(inquiry->patient, job->code, &job->edits.items[index],
                                inquiry->is_sanitized);
    Runner runner = {0};
    for (int step = 0, misses = 0; rig != NULL && step < 2 * inquiry->sample_count; step++) {
        const Sample *sample = &inquiry->samples[step % inquiry->sample_count];
        if (sample->base.passed != (step >= inquiry->sample_count))
            continue;
        if (runner.effect.gain < least_gain && (sample->base.passed || misses++ == CHANCES))
            break;
        Attempt attempt;
        job->times[index] += sample_try(inquiry, rig, sample, sample_roomy_order(sample),
                                        &(Setting){NONE, 0, NONE}, 1, &attempt);
        job->works[index] += attempt_work(inquiry, attempt);
        settle(&runner, sample, attempt, wrongness_of(inquiry));
    }
    runner.effect.is_cure = !runner.has_failed && runner.effect.gain >= least_gain;
    job->effects[index] = runner.effect;
    rig_free(rig);
}

void screen_builds(Inquiry *inquiry, const Code *code, Edits edits, Effect *effects)
{
    long *works = must_alloc((size_t)edits.count + 1, 2 * sizeof(long));
    Builds job = {inquiry, code, edits, effects, works, works + edits.count};
    parallel_for((size_t)edits.count, inquiry->patient->toolchain->workers, try_build, &job);
    for (int i = 0; i < edits.count; i++) {
        inquiry->work += BUILD_WORK + job.works[i];
        inquiry->time_ms += job.times[i];
    }
    free(works);
}
