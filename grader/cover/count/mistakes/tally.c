// Searches that find real covers, but too often or too few. The evidence is that the counts
// follow the mistake's formula on every probe.
#include "cover/count/evidence.h"
#include "cover/matrix_text.h"
#include "cover/reference.h"

#define TWO_EQUAL "a\na\na\n"
#define TWO_APART "a b\na\nb\n"

// The last two have one cover, found before a dead end and after one.
static const char *const probes[] = {
    TWO_EQUAL,
    TWO_APART,
    COUNT_TWO_BY_THREE,
    COUNT_CLASH,
    "a b c\na\nb\nc\na b\na c\nb c\na b c\n",
    "a b c\na b c\na b\nb c\n",
    "a b c\na b\nb c\na b c\n",
};

typedef enum {
    FIRST_ONLY,
    EACH_ORDER,         // Any live option may come next.
    EACH_ORDER_AND_ITEM // Any live item may come next, and then any of its options.
} Formula;

typedef struct {
    const Instance *instance;
    Formula formula;
    long total;
} Prediction;

static bool add_cover(void *context, const int *options, int count)
{
    Prediction *prediction = context;
    long times = 1;
    for (int i = 0; i < count && prediction->formula != FIRST_ONLY; i++) {
        times *= i + 1;
        if (prediction->formula == EACH_ORDER_AND_ITEM)
            times *= instance_option(prediction->instance, options[i]).size;
    }
    prediction->total += times;
    return prediction->formula != FIRST_ONLY;
}

static bool follows(Probe *probe, Formula formula)
{
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        Instance instance = matrix_parse(probes[i]);
        Prediction prediction = {&instance, formula, 0};
        cover_reference(&instance, REFERENCE_QUICK, add_cover, &prediction);
        instance_free(&instance);
        if (count_printed(probe, probes[i]) != prediction.total)
            return false;
    }
    return true;
}

static bool counts_orders(Probe *probe, Finding *finding)
{
    return (follows(probe, EACH_ORDER) || follows(probe, EACH_ORDER_AND_ITEM)) &&
           finding_show(finding, probe_ask(probe, TWO_APART)) &&
           finding_say(
               finding,
               "Your search counted the cover A+B twice: as A then B, and as B then A. At "
               "each step, choose one item and try only the options that hold it.");
}

static bool stops_at_first(Probe *probe, Finding *finding)
{
    return follows(probe, FIRST_ONLY) && finding_show(finding, probe_ask(probe, TWO_EQUAL)) &&
           finding_say(
               finding,
               "Your search stops at its first cover: of A and B it found one, and missed "
               "the other. After a cover, undo the last selection and go on.");
}

const Mistake count_per_order = {
    .id = "counted-per-order",
    .problems = PROBLEMS(&cover_count),
    .rank = 12,
    .message = "Your search counts a cover once for each order of its options.",
    .lesson = "cover/2-algorithm-x",
    .section = "Branch on an item",
    .detect = counts_orders,
    .basis = BASIS_IDEA,
};

const Mistake count_first_solution_only = {
    .id = "first-solution-only",
    .problems = PROBLEMS(&cover_count),
    .rank = 13,
    .message = "Your search stops at its first cover.",
    .lesson = "cover/2-algorithm-x",
    .section = "Two ways to end",
    .detect = stops_at_first,
};
