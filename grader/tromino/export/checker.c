// "A Floor with a Pillar", for other judges.
#include "export/files/checker.h"

#include "tromino/tiling/check.h"
#include "tromino/tiling/floor.h"

Judgement exported_check(const char *input, const char *output)
{
    return tiling_check(input, output);
}

Judgement exported_validate(const char *input)
{
    TilingTask task;
    Judgement judgement = tiling_task_parse(input, &task);
    if (judgement.verdict != VERDICT_AC)
        return judgement;
    char exact[64];
    snprintf(exact, sizeof exact, "%d %d %d\n", task.k, task.row + 1, task.column + 1);
    if (strcmp(input, exact) != 0)
        return rejected(VERDICT_BAD_INPUT, "The input must be one line with single spaces.");
    return judgement;
}

const char *exported_summary(Verdict verdict)
{
    return verdict == VERDICT_AC   ? "The tiling is valid."
           : verdict == VERDICT_PE ? "The output is not one whole number for each cell."
                                   : "The numbers are not a valid tiling.";
}
