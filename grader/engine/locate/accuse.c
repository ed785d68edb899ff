// From clues to suspects: their order, their reasons, and whether the first is sure.
#include "engine/locate/evidence.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SUSPECTS = 3,
    SOURCE_BYTES = 200,
    FEW_TESTS = 4,
    MANY_TESTS = 12
};

// What a clue of full strength weighs. An edit that mends part of the failure weighs its gain.
static const double weights[] = {
    [CLUE_EDIT] = 3,   [CLUE_CRASH] = 0.6,     [CLUE_ARRAY] = 0.2,    [CLUE_WARNING] = 0.8,
    [CLUE_LOOP] = 0.3, [CLUE_MISPRINT] = 0.05, [CLUE_SILENCE] = 0.15, [CLUE_REACH] = 0.15};
static const double cure_weight = 30, joint_cure_weight = 12;
// What each further edit of a line adds, as a share of the one before.
static const double echo = 0.3;
// How many times the next line's weight makes a cure sure.
static const double sure_lead = 3;

typedef struct {
    const Clue *best; // The clue that gives the reason, or null.
    int file, line;
    double weight;
} Line;

// The cure that the kept edits lead to, or null.
static const Clue *joint_cure(const Evidence *evidence)
{
    const Clue *cure = NULL;
    for (const Clue *clue = evidence->clues; clue < evidence->clues + evidence->count; clue++)
        if (clue->effect.is_cure && clue->round > 0 && clue->check != CHECK_FAILED &&
            (cure == NULL || clue->check == CHECK_PASSED))
            cure = clue;
    return cure;
}

// Such a file has passed its own tests, which an edit that helps here may well break.
static bool is_in_earlier_stage(const Inquiry *inquiry, const Clue *clue)
{
    return inquiry->patient->snapshot->files[clue->file].owner == OWNER_EARLIER;
}

double clue_weight(const Evidence *evidence, const Inquiry *inquiry, const Clue *clue)
{
    if (clue->kind != CLUE_EDIT)
        return weights[clue->kind] * clue->strength;
    double weight = weights[CLUE_EDIT] * clue->effect.gain;
    if (clue->effect.mended == 0 || clue->effect.broken > 0)
        weight /= 2;
    if (clue->round > 0)
        weight /= 2;
    if (clue->effect.is_cure)
        weight = (clue->round == 0 ? cure_weight : joint_cure_weight) *
                 (clue->check == CHECK_FAILED   ? 0.15
                  : clue->check == CHECK_PASSED ? 1.2
                  : clue->is_doubted            ? 0.4
                                                : 1);
    else if (clue->is_kept && joint_cure(evidence) != NULL)
        weight = joint_cure_weight * 1.2;
    return weight * clue->strength * (is_in_earlier_stage(inquiry, clue) ? 0.25 : 1);
}

static int by_size(const void *one, const void *other)
{
    double a = *(const double *)one, b = *(const double *)other;
    return (a < b) - (a > b);
}

// Most tests get there, whether they pass or fail. That alone never makes a first suspect.
static bool is_mere_reach(const Clue *clue)
{
    return clue->kind == CLUE_REACH && clue->company == COMPANY_MANY;
}

static Line weigh_line(const Evidence *evidence, const Inquiry *inquiry, const Clue *first)
{
    Line line = {.file = first->file, .line = first->line};
    double *edits = must_alloc((size_t)evidence->count, sizeof *edits), heaviest = 0;
    size_t count = 0;
    for (const Clue *clue = first; clue < evidence->clues + evidence->count; clue++) {
        if (clue->file != line.file || clue->line != line.line)
            continue;
        double weight = clue_weight(evidence, inquiry, clue);
        if (clue->kind == CLUE_EDIT)
            edits[count++] = weight;
        else
            line.weight += weight;
        weight *= clue->check == CHECK_PASSED ? cure_weight : 1;
        weight = is_mere_reach(clue) ? DBL_MIN : weight;
        if (weight > heaviest) {
            heaviest = weight;
            line.best = clue;
        }
    }
    qsort(edits, count, sizeof *edits, by_size);
    for (size_t i = 0; i < count; i++)
        line.weight += edits[i] * pow(echo, (double)i);
    free(edits);
    return line;
}

static const char *action_of(const Clue *clue)
{
    return clue->change == EDIT_MOVE    ? "Moving a statement of this line"
           : clue->change >= EDIT_JUMP  ? "Adding a statement next to this line"
           : clue->change == EDIT_START ? "Giving a variable of this line a first value"
                                        : "Changing this line";
}

static char *edit_reason(const Evidence *evidence, const Clue *clue)
{
    const Clue *cure = clue->is_kept ? joint_cure(evidence) : clue;
    int others = cure != NULL && cure->check == CHECK_PASSED ? cure->round : clue->round;
    Text text = {0};
    text_add(&text, action_of(clue));
    if (others > 0)
        text_addf(&text, ", with %d other change%s,", others, plural((unsigned)others));
    int tests = evidence->checked_tests, mended = clue->effect.mended,
        broken = clue->effect.broken;
    if (cure != NULL && cure->check == CHECK_PASSED && evidence->skipped_tests > 0)
        text_addf(&text, " makes %d test%s pass. The %d longest %s not tried.", tests,
                  plural((unsigned)tests), evidence->skipped_tests,
                  evidence->skipped_tests == 1 ? "was" : "were");
    else if (cure != NULL && cure->check == CHECK_PASSED)
        text_addf(&text, tests == 1 ? " makes the %d test pass." : " makes all %d tests pass.",
                  tests);
    else if (mended > 0)
        text_addf(&text, " gives the right result in %d test%s that fail%s now", mended,
                  plural((unsigned)mended), mended == 1 ? "s" : "");
    else
        text_add(&text, " brings a failing test nearer to passing");
    if (!ends_with(text.data, "."))
        text_add(&text, broken > 0 || clue->check == CHECK_FAILED
                            ? ", but does not mend everything."
                            : ".");
    return text.data;
}

static char *reason_for(const Evidence *evidence, const Clue *clue)
{
    static const char *const reasons[] = {
        [CLUE_CRASH] = "The program breaks on this line.",
        [CLUE_ARRAY] = "The program breaks where it uses an array that this line declares.",
        [CLUE_WARNING] = "The compiler warns about this line.",
        [CLUE_LOOP] = "The program is still in this loop when it is stopped.",
        [CLUE_MISPRINT] = "This line prints the first thing that is wrong.",
        [CLUE_SILENCE] = "The program ends here, and has printed nothing.",
        [CLUE_REACH] = "Of the tests that were tried, only failing ones reach this line."};
    if (is_mere_reach(clue))
        return must_copy("The failing tests run this line.");
    if (clue->kind == CLUE_REACH && clue->company == COMPANY_FEW)
        return must_copy("Failing tests reach this line, and most that pass do not.");
    return clue->kind == CLUE_EDIT ? edit_reason(evidence, clue)
                                   : must_copy(reasons[clue->kind]);
}

static Suspect suspect_of(const Evidence *evidence, const Inquiry *inquiry, Line line)
{
    const SourceFile *file = &inquiry->patient->snapshot->files[line.file];
    const char *text = file->text;
    for (int i = 1; i < line.line && strchr(text, '\n') != NULL; i++)
        text = strchr(text, '\n') + 1;
    text += strspn(text, " \t");
    // An edit that leaves tests failing, or breaks some, would be a poor hint.
    const Clue *best = line.best;
    bool helps = best->kind == CLUE_EDIT && best->check != CHECK_FAILED &&
                 best->effect.broken == 0 &&
                 (best->effect.mended > 0 || best->effect.is_cure ||
                  (best->is_kept && joint_cure(evidence) != NULL));
    return (Suspect){must_copy(file->label), line.line, reason_for(evidence, best),
                     .source = printable(text, strcspn(text, "\n"), SOURCE_BYTES),
                     .edit = helps ? must_copy(best->shown) : NULL};
}

// Few tests are easy to please, so then the cure must be one of the commonest slips.
static bool is_convincing(const Evidence *evidence, const Clue *clue)
{
    if (clue->check != CHECK_PASSED || clue->round > 0 || evidence->checked_tests < FEW_TESTS)
        return false;
    double least_prior = evidence->checked_tests >= MANY_TESTS ? 0.2
                         : clue->effect.mended > 1             ? 0.55
                                                               : 0.8;
    return clue->strength >= least_prior;
}

static int by_weight(const void *one, const void *other)
{
    const Line *a = one, *b = other;
    return a->weight != b->weight ? by_size(&a->weight, &b->weight)
           : a->file != b->file   ? a->file - b->file
                                  : a->line - b->line;
}

void evidence_accuse(const Evidence *evidence, const Inquiry *inquiry, StageResult *result)
{
    Line *lines = must_alloc((size_t)evidence->count + 1, sizeof *lines);
    size_t count = 0;
    for (const Clue *clue = evidence->clues; clue < evidence->clues + evidence->count; clue++) {
        const Clue *first = evidence->clues;
        while (first->file != clue->file || first->line != clue->line)
            first++;
        if (first == clue && (lines[count] = weigh_line(evidence, inquiry, clue)).best != NULL)
            count++;
    }
    qsort(lines, count, sizeof *lines, by_weight);
    size_t first = 0, next = 0;
    while (first < count && is_mere_reach(lines[first].best))
        first++;
    free(result->suspects);
    result->suspects = must_alloc(MOST_SUSPECTS, sizeof(Suspect));
    result->suspect_count = 0;
    if (first < count) {
        Suspect *lead = &result->suspects[result->suspect_count++];
        *lead = suspect_of(evidence, inquiry, lines[first]);
        lead->is_sure = first == 0 && is_convincing(evidence, lines[0].best) &&
                        !is_in_earlier_stage(inquiry, lines[0].best) &&
                        (count == 1 || lines[0].weight > sure_lead * lines[1].weight);
        for (; next < count && result->suspect_count < MOST_SUSPECTS; next++)
            if (next != first && !(lead->is_sure && is_mere_reach(lines[next].best)))
                result->suspects[result->suspect_count++] =
                    suspect_of(evidence, inquiry, lines[next]);
    }
    free(lines);
}
