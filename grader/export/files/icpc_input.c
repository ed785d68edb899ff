// The input validator of "A Floor with a Pillar". It reads standard input.
#include "export/files/judge_streams.h"

enum {
    ICPC_VALID = 42,
    ICPC_INVALID = 43
};

int main(void)
{
    char *input = read_text(stdin);
    TilingTask task = {0};
    Judgement judgement = input != NULL ? tiling_task_parse(input, &task)
                                        : rejected(VERDICT_BAD_INPUT, "The input is not text.");
    // A contest's files have exactly one spelling.
    char exact[64];
    snprintf(exact, sizeof exact, "%d %d %d\n", task.k, task.row + 1, task.column + 1);
    if (input != NULL && judgement.verdict == VERDICT_AC && strcmp(input, exact) != 0)
        judgement =
            rejected(VERDICT_BAD_INPUT, "The input must be one line with single spaces.");
    free(input);
    if (judgement.verdict == VERDICT_AC)
        return ICPC_VALID;
    fprintf(stderr, "%s\n", judgement.message);
    return ICPC_INVALID;
}
