#include "cover/count/evidence.h"

#include "cover/count/recipes.h"

#include <limits.h>
#include <stdlib.h>

long count_printed(Probe *probe, const char *input)
{
    const Trial *trial = probe_ask(probe, input);
    uint64_t count;
    if (!trial_answered(trial) || !cover_count_read(trial->output, &count) || count > LONG_MAX)
        return COUNT_UNKNOWN;
    return (long)count;
}

bool count_gets_basics(Probe *probe)
{
    return count_printed(probe, COUNT_THREE_WHOLES) == 3 &&
           count_printed(probe, COUNT_TWO_BY_THREE) == 6;
}

const Trial *count_ask_recipe(Probe *probe, const char *recipe)
{
    char *input = cover_recipe_text(recipe);
    const Trial *trial = probe_ask(probe, input);
    free(input);
    return trial;
}
