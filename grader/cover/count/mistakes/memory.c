// A solver that keeps the zeros of the matrix. The evidence is that it runs out of memory on a
// long chain, which has next to no ones and no choices, and passes every other test.
#include "cover/count/evidence.h"

#include "cover/count/recipes.h"

#include <stdlib.h>
#include <string.h>

static bool stores_zeros(Probe *probe, Finding *finding)
{
    char *chain = cover_recipe_text("chain 50000");
    bool is_otherwise_right = true;
    for (size_t i = 0; i < probe_test_count(probe); i++) {
        const Trial *trial = probe_test(probe, BUILD_PLAIN, i);
        if (trial_is(trial, VERDICT_MLE) && strcmp(trial->test.input, chain) == 0)
            finding->trial = trial;
        else
            is_otherwise_right &= trial_is(trial, VERDICT_AC);
    }
    free(chain);
    return finding->trial != NULL && is_otherwise_right;
}

const Mistake count_table_too_large = {
    .id = "table-too-large",
    .problems = PROBLEMS(&cover_count),
    .rank = 31,
    .message = "All is right but the chain of 50,000 items, whose table of bitsets does not "
               "fit in memory. Work out a table's size before you build it, and hand a large "
               "instance to links_search.",
    .lesson = "cover/7-bitsets",
    .section = "When bitsets lose",
    .detect = stores_zeros,
};
