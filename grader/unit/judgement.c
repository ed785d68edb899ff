#include "unit/judgement.h"

#include <stdarg.h>
#include <stdio.h>

Judgement accepted(void)
{
    return (Judgement){.verdict = VERDICT_AC};
}

Judgement rejected(Verdict verdict, const char *pattern, ...)
{
    Judgement judgement = {.verdict = verdict};
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(judgement.message, sizeof judgement.message, pattern, arguments);
    va_end(arguments);
    return judgement;
}

const char *verdict_code(Verdict verdict)
{
    static const char *const codes[] = {"AC",  "WA", "PE", "TLE",      "MLE",
                                        "OLE", "RE", "CE", "BAD_INPUT"};
    return codes[verdict];
}
