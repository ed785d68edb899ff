// When one small edit of one line mends everything, the program has one small fault. It then has
// no wrong idea, and no need of several names.
#include "engine/diagnosis/withdraw.h"

#include "unit/mistake.h"

#include <stdlib.h>
#include <string.h>

static MistakeBasis basis_of(const Problem *problem, const char *id)
{
    for (const Mistake *const *each = all_mistakes; *each != NULL; each++)
        for (const Problem *const *where = (*each)->problems; *where != NULL; where++)
            if (*where == problem && strcmp((*each)->id, id) == 0)
                return (*each)->basis;
    return BASIS_PROOF; // The engine's own; see arguments.h.
}

static void named_mistake_free(NamedMistake *mistake)
{
    free(mistake->id);
    free(mistake->input);
    free(mistake->message);
    free(mistake->lesson);
    free(mistake->section);
}

void withdraw_contradicted(const Problem *problem, StageResult *result)
{
    if (result->suspect_count == 0 || !result->suspects[0].is_sure ||
        result->suspects[0].edit == NULL)
        return;
    size_t kept = 0, count = result->mistake_count;
    for (size_t i = 0; i < count; i++) {
        MistakeBasis basis = basis_of(problem, result->mistakes[i].id);
        if (basis == BASIS_PROOF || (basis == BASIS_PATTERN && count == 1))
            result->mistakes[kept++] = result->mistakes[i];
        else
            named_mistake_free(&result->mistakes[i]);
    }
    result->mistake_count = kept;
}
