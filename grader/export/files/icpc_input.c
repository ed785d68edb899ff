// An ICPC input validator. It reads standard input.
#include "export/files/checker.h"

enum {
    ICPC_VALID = 42,
    ICPC_INVALID = 43
};

int main(void)
{
    char *input = read_text(stdin);
    Judgement judgement = input != NULL ? exported_validate(input)
                                        : rejected(VERDICT_BAD_INPUT, "The input is not text.");
    free(input);
    if (judgement.verdict == VERDICT_AC)
        return ICPC_VALID;
    fprintf(stderr, "%s\n", judgement.message);
    return ICPC_INVALID;
}
